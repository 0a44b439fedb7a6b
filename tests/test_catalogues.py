"""Every catalogue is whole, and fits the source and Discord."""

import gettext
import re

import pytest

from data import renew_catalogues as renewal
from starduel_data import CATALOGUES
from starduel_rules.core.language import fits
from tests.languages import SHIPPED
from tests.marks import marked, mistakes

PATHS = {path.parent.parent.name: path for path in renewal.catalogues()}
FOR_THE_HOST = {"backups", "database", "restore", "schema", "upkeep"}
"""Their refusals are only ever read on the command line."""
RENEW = "Run `make catalogues`."


def listing(catalogue):
    return {
        (each.context, each.id): sorted(each.auto_comments) != [] for each in catalogue if each.id
    }


def forms(path):
    """Each message, with each of its English forms and that form's translation."""
    for message in filter(lambda each: each.id, renewal.read(path)):
        if message.pluralizable:
            english = [message.id[0], *[message.id[1]] * (len(message.string) - 1)]
            yield from ((message, *pair) for pair in zip(english, message.string, strict=True))
        else:
            yield message, message.id, message.string


def test_the_template_and_each_catalogue_have_every_string_of_the_source():
    assert len(PATHS) >= len(SHIPPED)
    wanted = listing(renewal.extracted())
    for path in (renewal.TEMPLATE, *PATHS.values()):
        assert listing(renewal.read(path)) == wanted, RENEW


@pytest.mark.parametrize("language", PATHS)
def test_every_string_is_translated_and_keeps_its_placeholders_and_commands(language):
    for message, english, translation in forms(PATHS[language]):
        assert translation, english
        assert not message.fuzzy, english
        assert fits(english, translation), translation
        assert "{count}" in translation or "{count}" not in english or message.pluralizable
        assert translation.count("**") % 2 == english.count("**") % 2, translation
        commands = r"(?<![\w/}])/[a-z]+"
        assert set(re.findall(commands, english)) <= set(re.findall(commands, translation)), english


@pytest.mark.parametrize("language", PATHS)
def test_no_label_outgrows_what_discord_allows(language):
    for message, _, translation in forms(PATHS[language]):
        for room in re.findall(renewal.LIMIT.format(r"(\d+)"), " ".join(message.auto_comments)):
            assert len(translation) <= int(room), translation


@pytest.mark.parametrize("language", PATHS)
def test_the_compiled_catalogue_is_the_one_in_the_source(language):
    compiled = gettext.translation("starduel", CATALOGUES, [language])
    for message, english, translation in forms(PATHS[language]):
        if not (message.context or message.pluralizable):
            assert compiled.gettext(english) == translation, "Run `make test`, which compiles it."


def test_babel_finds_just_what_is_marked():
    """It goes by tokens, and so can miss a string or take a key for one."""
    found = {
        each.id[0] if each.pluralizable else each.id
        for each in renewal.read(renewal.TEMPLATE)
        if each.locations
    }
    assert found == {
        words for path in renewal.sources() for words in marked(path.read_text("utf-8"))
    }


def test_the_source_marks_its_words_so_that_they_can_be_translated():
    found = [
        f"{path.name}:{line}: {mistake}"
        for path in renewal.sources()
        if path.relative_to(renewal.ROOT).parts[0] != "bot"
        if not (path.parent.name == "store" and path.stem in FOR_THE_HOST)
        for line, mistake in mistakes(path.read_text("utf-8"))
    ]
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    "source",
    [
        'def f(): raise Refusal("Not now.")',
        'def f(x): return tr(f"It is {x}.")',
        'def f(x): return tr("It is {x}.", y=x)',
        'def f(x): return tr("It is {x:,}.", x=x)',
        """def f(): return f"**{tr('Now')}**" """,
        'TITLE = tr("Now")',
    ],
)
def test_each_kind_of_mistake_in_marking_is_found(source):
    assert len(mistakes(source)) >= 1


@pytest.mark.parametrize("language", PATHS)
def test_babels_own_checks_find_nothing(language):
    """It takes "15% of" for a placeholder, and `pybabel compile` would then fail a translator."""
    assert list(renewal.read(PATHS[language]).check()) == []
