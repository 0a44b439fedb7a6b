"""pyproject.toml names every library that the source imports, and no other."""

import re
import sys
import tomllib
from importlib.metadata import packages_distributions, version
from pathlib import Path

import grimp

ROOT = Path(__file__).parent.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
# The standard library's zoneinfo finds this by itself.
NEVER_IMPORTED = {"tzdata"}


def normal(requirement):
    return re.sub(r"[_.]", "-", re.match(r"[\w.-]+", requirement)[0].lower())


def test_the_declared_libraries_are_the_imported_ones():
    ours = PROJECT["tool"]["importlinter"]["root_packages"]
    graph = grimp.build_graph(*ours, include_external_packages=True, cache_dir=None)
    modules = {name.partition(".")[0] for name in graph.modules} - {*ours, *sys.stdlib_module_names}
    libraries = packages_distributions()
    imported = {normal(libraries[module][0]) for module in modules}
    declared = set(map(normal, PROJECT["project"]["dependencies"]))
    assert imported - {"simcord"} == declared - NEVER_IMPORTED


def test_the_private_http_is_used_in_one_file_and_only_in_the_version_that_is_tested():
    sources = [*ROOT.glob("bot/**/*.py"), *ROOT.glob("cogs/**/*.py")]
    users = [file.name for file in sources if re.search(r"\.http\b", file.read_text("utf-8"))]
    assert users == ["private_http.py"]
    assert f"discord.py=={version('discord.py')}" in PROJECT["project"]["dependencies"]
