"""Plants bugs in one part of the rules with mutmut, and counts those that the tests catch.

mutmut names a module by its path, and reads its settings from the folder that it runs in. So each
part gets a folder in .mutants/, with a copy of the package at its top.
"""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
PARTS = ("duel", "fleet", "war", "campaign")
MUTMUT = Path(sys.executable).with_name("mutmut")

SETTINGS = """\
[mutmut]
source_paths = starduel_rules
only_mutate = starduel_rules/{part}/*
do_not_mutate = starduel_rules/duel/tactics/*
# Each string is still changed once, by wrapping it.
disable_mutation_types =
    string.lower
    string.upper
# A plain fork would inherit caches that the unchanged code had filled.
process_isolation = forkserver
track_dependencies = false
use_git_change_detection = false
timeout_multiplier = 10
pytest_add_cli_args_test_selection =
    {tests}
pytest_add_cli_args =
    -pno:cacheprovider
    --import-mode=importlib
    --assert=plain
    --tb=no
    --disable-warnings

[tool:pytest]
markers = slow
"""


def tests_of(part):
    """The files in tests/rules that import this part, and neither a war nor anything impure."""
    above = ["starduel_rules.store", "starduel_rules.referee", "starduel_cogs"]
    if part != "war":
        above.append("starduel_rules.war")
    for file in sorted(ROOT.glob("tests/rules/test_*.py")):
        source = with_helpers(file)
        if f"starduel_rules.{part}" in source and not any(name in source for name in above):
            yield file.relative_to(ROOT).as_posix()


def with_helpers(file):
    """Its source, and that of the modules in tests/ that it imports."""
    source = file.read_text("utf-8")
    helpers = re.findall(r"^from tests\.(\w+) import", source, re.MULTILINE)
    return source + "".join(with_helpers(ROOT / f"tests/{name}.py") for name in helpers)


def prepare(folder, part):
    for source in ("rules/starduel_rules", "tests"):
        shutil.copytree(
            ROOT / source,
            folder / Path(source).name,
            ignore=shutil.ignore_patterns("__pycache__", "released"),
            dirs_exist_ok=True,
        )
    shutil.copy(ROOT / "benchmarks/mutants_conftest.py", folder / "tests/conftest.py")
    tests = "\n    ".join(tests_of(part))
    (folder / "setup.cfg").write_text(SETTINGS.format(part=part, tests=tests), "utf-8")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=PARTS)
    parser.add_argument("--jobs", default=str(os.cpu_count()))
    parser.add_argument("--resume", action="store_true", help="keep verdicts that still hold")
    asked = parser.parse_args()

    folder = ROOT / ".mutants" / asked.part
    if folder.exists() and not asked.resume:
        shutil.rmtree(folder)
    prepare(folder, asked.part)
    environment = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTHONHASHSEED": "0"}
    for arguments in (["run", "--max-children", asked.jobs], ["export-cicd-stats"]):
        subprocess.run([MUTMUT, *arguments], cwd=folder, env=environment, check=True)

    count = json.loads((folder / "mutants/mutmut-cicd-stats.json").read_text("utf-8"))
    killed, total = count["killed"] + count["timeout"], count["total"]
    print(f"{asked.part}: killed {killed}/{total} ({killed / total:.1%})")
    print(f"{count['timeout']} of those by a timeout. No test reaches {count['no_tests']} others.")


if __name__ == "__main__":
    main()
