import re

import pytest

from starduel_bot import Settings
from starduel_rules.duel.shipfile import read_ships
from starduel_rules.fleet.fleetfile import read_fleets
from tests.reference import DOCS, reference, slash_commands

ROOT = DOCS.parent
PAGES = [ROOT / "README.md", *sorted(DOCS.rglob("*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)


def test_the_command_reference_is_in_step():
    assert (DOCS / "commands.md").read_text("utf-8") == reference(), (
        "Run: python -m tests.reference"
    )


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    links = re.findall(r'(?:\]\(|src=")(?!http)([^)"#]+)', page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_every_command_that_a_page_or_a_reply_names_exists():
    known = {command.qualified_name for command in slash_commands()}
    groups = {name.split()[0] for name in known if " " in name}
    sources = [*ROOT.glob("cogs/**/*.py"), *ROOT.glob("rules/**/*.py")]
    named = {
        f"{word} {sub}" if word in groups and sub else word
        for file in PAGES + sources
        for word, sub in re.findall(r"[ `]/([a-z]+)\b(?!/)(?: ([a-z]+))?", file.read_text("utf-8"))
    }
    # The demo has two of its own.
    assert named - known - groups == {"skip", "language"}


def test_every_setting_is_in_the_hosting_page():
    names = {f"STARDUEL_{name.upper()}" for name in Settings.model_fields if name != "token"}
    assert set(re.findall(r"STARDUEL_\w+", (DOCS / "hosting.md").read_text("utf-8"))) == names


def test_the_examples_work(capsys):
    exec(blocks("ships.md", "python")[0])
    assert capsys.readouterr().out.count("\n") == 2
    assert read_ships(blocks("ships.md", "csv")[0].encode())[0].max_defense == 1035
    assert len(read_fleets(blocks("fleet-rules.md", "csv")[0].encode())[0].ships) == 2


def test_every_module_that_the_architecture_names_exists():
    text = (DOCS / "architecture.md").read_text("utf-8")
    named = set(re.findall(r"`(?:\.\./)?([\w/]+(?:\.py|/))`", text)) - {"store/mottos.py"}
    folders = ("bot", "cogs", "data", "rules", "tests")
    paths = [path for folder in folders for path in (ROOT / folder).rglob("*")]
    assert [name for name in named if not any(path.match(name) for path in paths)] == []
