"""Members whose Discord is not in English, and a made-up language in which English stands out."""

import re

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from PIL import ImageDraw
from simcord import interactions
from simcord.http import router

import starduel_data
from starduel_cogs.kit.languages import LANGUAGES
from starduel_rules.core.language import language_for
from starduel_rules.duel.tables import BOXES, DEFENSES, WARPS, WEAPONS
from starduel_rules.fleet.christening import _FREIGHTERS, _WARSHIPS
from starduel_rules.games import GAMES
from starduel_rules.puzzle.making import _ENEMIES
from starduel_rules.referee.campaigns.tournament.computer_captains import _CALL_SIGNS
from starduel_rules.rivals import RIVALS
from starduel_rules.war import names

SHIPPED = ("de", "pt-BR", "es-ES")
PSEUDO = "el"
"""Greek, so that Babel's own words have no Latin letters either."""
_LATIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
_CYRILLIC = "абцдефгхийклмнопярстувшжызАБЦДЕФГХИЙКЛМНОПЯРСТУВШЖЫЗ"
_WORD = r"[^\W\d_]*[A-Za-z]{2}[^\W\d_]*"
_NOT_WORDS = (
    r"<[^<>\s]+>|`/[^`]*`|(?<!\w)/[a-z]+|https://\S+",  # mentions, times, commands and links
    r"\b[0-9a-f]{12,}\b|\S+\.(png|gif|json|csv|txt)\b",  # hashes and files
    r"(.* · )?\b[A-Z][a-z]+/[A-Z]\w+",  # time zones, and their cities
)
_OWN_TERMS = "Starduel Gambits DamCon Loop UTC JQ JQK"
_TYPED_BY_TESTS = """
    ann ben cat dan fay gus Fay Bully Copy Cup Daily Drake Flagship Free Traders Hulk Next Own Pair
    Onward Shield Vulcan Ærø duel fleet war fighting ordering over
"""
_SHOWN = {"content", "title", "description", "text", "label", "placeholder", "name", "value"}


def give_locales(monkeypatch, locale_of):
    """`locale_of` is given a member's name. SimCord itself always says en-US."""
    usual = interactions.base_payload

    def payload(backend, **given):
        record, sent = usual(backend, **given)
        return record, sent | {"locale": locale_of(backend.users[given["user_id"]].name) or "en-US"}

    monkeypatch.setattr(interactions, "base_payload", payload)


def in_cipher(english):
    """Letter for letter, so that it can be turned back."""
    parts = re.split(r"(\{\w+\})", english)
    table = str.maketrans(_LATIN, _CYRILLIC)
    return "".join(part if n % 2 else part.translate(table) for n, part in enumerate(parts))


def listen(monkeypatch):
    """Returns a set that gains all the text that the bot sends or draws.

    SimCord is given it deciphered, so a test that is written in English can play on.
    """
    heard, dispatch, draw = set(), router.dispatch, ImageDraw.ImageDraw.text

    def deciphered(part, is_shown=False):
        if isinstance(part, dict):
            # A menu's or a suggestion's value is not shown, but that of a field or a box is.
            shown = _SHOWN if "inline" in part or "max_length" in part else _SHOWN - {"value"}
            return {key: deciphered(each, key in shown) for key, each in part.items()}
        if isinstance(part, list):
            return [deciphered(each) for each in part]
        if not isinstance(part, str):
            return part
        if is_shown:
            heard.add(part)
            return part.translate(str.maketrans(_CYRILLIC, _LATIN))
        assert not set(part) & set(_CYRILLIC), f"An id or a value was translated: {part}"
        return part

    def send(backend, method, path, *, json=None, **others):
        body = json if path.endswith("/commands") else deciphered(json)
        return dispatch(backend, method, path, json=body, **others)

    def write(pen, place, words, *others, **named):
        heard.add(words)
        return draw(pen, place, words, *others, **named)

    monkeypatch.setattr(router, "dispatch", send)
    monkeypatch.setattr(ImageDraw.ImageDraw, "text", write)
    return heard


def install(monkeypatch, folder, translate):
    """Compiles a real catalogue for PSEUDO from the template, and returns its file."""
    with (starduel_data.CATALOGUES / "starduel.pot").open("rb") as template:
        catalogue = read_po(template, PSEUDO)
    for each in filter(lambda message: message.id, catalogue):
        each.string = tuple(map(translate, each.id)) if each.pluralizable else translate(each.id)
    path = folder / PSEUDO / "LC_MESSAGES" / "starduel.mo"
    path.parent.mkdir(parents=True)
    with path.open("wb") as file:
        write_mo(file, catalogue)
    with monkeypatch.context() as patch:
        patch.setattr(starduel_data, "CATALOGUES", folder)
        language_for.cache_clear()
        language_for(PSEUDO)
    monkeypatch.setitem(LANGUAGES, PSEUDO, "Ελληνικά")
    return path


def english_in(texts):
    """Each word in Latin letters that is not a name, with one text in which it is."""
    known, found = _names(), {}
    for text in sorted(texts, key=len, reverse=True):
        for word in re.findall(_WORD, re.sub("|".join(_NOT_WORDS), " ", text)):
            if word not in known:
                found[word] = text
    return found


def _names():
    """The game's own, and those that the tests type."""
    known = [
        *(each.name for game in GAMES.values() for each in game.stock()),
        *(f"{each.name} {each.ship}" for each in RIVALS.values()),
        *(name for each in (WEAPONS, DEFENSES, WARPS, BOXES) for name in each.names),
        *map(str, names.FACTIONS),
        *_CALL_SIGNS,
        *LANGUAGES.values(),
        *(names._WORLDS, names._SHIPS, _WARSHIPS, _FREIGHTERS, _ENEMIES),
        *(_OWN_TERMS, _TYPED_BY_TESTS),
    ]
    return set(re.findall(_WORD, " ".join(known)))
