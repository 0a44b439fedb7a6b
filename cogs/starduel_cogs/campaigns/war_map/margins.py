"""What surrounds the map: the round, the key, the war's name, and the scores and players."""

from collections.abc import Sequence
from typing import NamedTuple

from starduel_cogs.campaigns.war_map import symbols
from starduel_cogs.campaigns.war_map.heraldry import COLOURS, UNCLAIMED, emblem
from starduel_cogs.campaigns.war_map.layout import SIDE
from starduel_cogs.kit.canvas import Canvas, size_to_fit, text_width
from starduel_cogs.kit.geometry import DOWN, Point
from starduel_cogs.kit.lettering import Anchor
from starduel_cogs.kit.palette import FAINT, GRID, INK, Colour
from starduel_rules.core.ids import FactionId
from starduel_rules.core.language import tr, tr_as
from starduel_rules.core.numbers import divided_up
from starduel_rules.war.names import Atlas
from starduel_rules.war.state import Pact, War

_MARGIN, _GAP, _ROW = 16, 8, 46
_TITLE_ROW, _PACT_ROW, _PLAYER_ROW = 44, 44, 27
_PANEL, _WOUND, _PLAYERS_INK = "#161c2c", "#3d1620", "#d5dbe8"
_MOST_PACTS = 3
_CORNER_ROOM, _PACT_ROOM = 200, 170
"""For words: in a corner of the map, and on a pact's panel beside its two emblems."""


class Caption(NamedTuple):
    """In the words that its players typed."""

    war: str
    players: Sequence[Sequence[str]]
    """By faction. One that has none is the computer's."""
    reader: FactionId | None = None
    """On a private map, whose it is."""


def height_for(war: War, caption: Caption) -> int:
    factions = len(caption.players)
    rows = divided_up(factions, _columns(factions))
    return scoreboard_top(war) + rows * (_panel_height(caption) + _GAP)


def heading(canvas: Canvas, war: War, phase: str) -> None:
    if war.is_over:
        # Translators: drawn large in a corner of the map, above "after round 8". Keep it short.
        title = tr("War's end")
        below = tr("after round {round}", round=war.last_round)
    else:
        title = tr("Round {round}", round=war.round)
        # Translators: drawn on the map, under "Round 3".
        below = tr("of {rounds}", rounds=war.last_round)
    _in_corner(canvas, _MARGIN + 32j, title, INK, 34, "lm")
    _in_corner(canvas, _MARGIN + 63j, below, FAINT, 22, "lm")
    _in_corner(canvas, SIDE - _MARGIN + 28j, phase, FAINT, 22, "rm")
    if war.multiplier > 1 and not war.is_over:
        # Translators: drawn on the map when worlds score double. Keep it short.
        worth = tr("Worth x{multiplier}", multiplier=war.multiplier)
        _in_corner(canvas, SIDE - _MARGIN + 56j, worth, symbols.GOLD, 22, "rm")


def key_to_battles(canvas: Canvas, *, is_raging: bool) -> None:
    at = complex(_MARGIN + 16, SIDE - 26)
    symbols.battle(canvas, at, 8, is_raging=is_raging)
    canvas.disc(at, 8, UNCLAIMED)
    _in_corner(canvas, at + 24, tr("Battle"), FAINT, 20, "lm")


def key_to_conquests(canvas: Canvas) -> None:
    at = complex(SIDE - _MARGIN - 14, SIDE - 26)
    symbols.conquest(canvas, at, 11)
    canvas.disc(at, 10, UNCLAIMED)
    # Translators: the key to the mark on a world that has just been conquered.
    _in_corner(canvas, at - 22, tr_as("map", "Taken"), FAINT, 20, "rm")


def title(canvas: Canvas, caption: Caption) -> None:
    canvas.name(complex(_MARGIN, SIDE + 18), caption.war, INK, 28, SIDE - 2 * _MARGIN)


def pacts(canvas: Canvas, broken: Sequence[Pact], war: War) -> None:
    """Those that were broken in the round that is shown, and those that are in force after it."""
    shown = [*broken, *([] if war.is_over else war.pacts_in_force)][:_MOST_PACTS]
    if war.has_pacts and not shown:
        canvas.text(complex(_MARGIN, SIDE + _TITLE_ROW + 16), tr("No pacts"), FAINT, 21, "lm")
    width = (SIDE - _GAP) / _MOST_PACTS - _GAP
    for place, pact in enumerate(shown):
        corner = complex(_GAP + place * (width + _GAP), SIDE + _TITLE_ROW)
        canvas.box(corner, complex(width, _PACT_ROW - _GAP), _WOUND if pact.traitors else _PANEL, 7)
        _pact(canvas, pact, corner + complex(22, (_PACT_ROW - _GAP) / 2))


def _pact(canvas: Canvas, pact: Pact, at: Point) -> None:
    first = pact.traitors[0] if pact.traitors else pact.factions[0]
    if len(pact.traitors) == 1:
        # Translators: drawn between the emblems of a traitor and their victim. Keep it short.
        words = tr_as("map", "betrayed")
        size = size_to_fit(words, 21, _PACT_ROOM, symbols.LETTERING)
        canvas.text(at + 20, words, symbols.BLOOD, size, "lm")
        second_at = at + 40 + text_width(words, size, symbols.LETTERING)
    else:
        if pact.traitors:
            # Translators: drawn after the emblems of two who betrayed each other. Keep it short.
            words, ink = tr("both betrayed"), symbols.BLOOD
        else:
            # Translators: drawn after two emblems. That round is the pact's last. Keep it short.
            words, ink = tr("allies to round {round}", round=pact.last_round), INK
        second_at = at + 38
        canvas.text(
            second_at + 20, words, ink, size_to_fit(words, 20, _PACT_ROOM, symbols.LETTERING), "lm"
        )
        canvas.line([at, second_at], _WOUND if pact.traitors else INK, 4)
    for faction, place in ((first, at), (pact.partner_of(first), second_at)):
        emblem(canvas, faction, place, 11, COLOURS[faction], 2)


def scoreboard(
    canvas: Canvas, war: War, scores: Sequence[int], atlas: Atlas, caption: Caption
) -> None:
    """Best first, each above a bar that measures it against the leader."""
    columns, best = _columns(len(scores)), max(scores)
    width, height = (SIDE - _GAP) / columns - _GAP, _panel_height(caption)
    factions = [atlas.faction(each) for each in war.factions]
    everybody = [name for names in caption.players for name in names]
    for place, faction in enumerate(sorted(war.factions, key=lambda f: -scores[f])):
        row, column = divmod(place, columns)
        corner = complex(
            _GAP + column * (width + _GAP), scoreboard_top(war) + row * (height + _GAP)
        )
        score, colour, middle = scores[faction], COLOURS[faction], corner + 20j
        canvas.box(corner, complex(width, height), _PANEL, 7)
        emblem(canvas, faction, middle + 21, 11, colour)
        canvas.name(middle + 40, factions[faction], INK, 21, width - 94, among=factions)
        if faction == caption.reader:
            canvas.frame(corner, complex(width, height), INK, 7, 2)
        ink = symbols.GOLD if score == best > 0 else INK
        canvas.text(middle + width - 10, str(score), ink, 28, "rm")
        first = middle + complex(10, _PLAYER_ROW + 1)
        for line, name in enumerate(caption.players[faction]):
            at = first + line * _PLAYER_ROW * DOWN
            canvas.name(at, name, _PLAYERS_INK, 24, width - 20, among=everybody)
        if not caption.players[faction]:
            canvas.text(first, tr("Computer"), FAINT, 21, "lm")
        bar, length = corner + complex(10, height - 8), width - 20
        canvas.box(bar, length + 3j, GRID)
        if score > 0:
            canvas.box(bar, length * score / best + 3j, colour)


def scoreboard_top(war: War) -> int:
    return SIDE + _TITLE_ROW + _PACT_ROW * war.has_pacts


def _in_corner(
    canvas: Canvas, at: Point, words: str, colour: Colour, size: float, anchor: Anchor
) -> None:
    canvas.text(
        at, words, colour, size_to_fit(words, size, _CORNER_ROOM, symbols.LETTERING), anchor
    )


def _panel_height(caption: Caption) -> int:
    return _ROW + _PLAYER_ROW * max(1, *map(len, caption.players))


def _columns(factions: int) -> int:
    return 2 if factions in {2, 4} else 3
