"""What surrounds the map: the round, the key, the war's name, and the scores and players."""

from collections.abc import Sequence
from typing import NamedTuple

from starduel_cogs.campaigns.war_map import symbols
from starduel_cogs.campaigns.war_map.heraldry import COLOURS, UNCLAIMED, emblem
from starduel_cogs.campaigns.war_map.layout import SIDE
from starduel_cogs.kit.canvas import Canvas
from starduel_cogs.kit.geometry import DOWN
from starduel_cogs.kit.palette import FAINT, GRID, INK
from starduel_rules.core.numbers import divided_up
from starduel_rules.war.names import FACTIONS
from starduel_rules.war.state import War

_MARGIN, _GAP, _ROW = 16, 8, 46
_TITLE_ROW, _PLAYER_ROW = 44, 27
_PANEL, _PLAYERS_INK = "#161c2c", "#d5dbe8"


class Caption(NamedTuple):
    """In the words that its players typed."""

    war: str
    players: Sequence[Sequence[str]]
    """By faction. One that has none is the computer's."""


def height_for(caption: Caption) -> int:
    factions = len(caption.players)
    rows = divided_up(factions, _columns(factions))
    return SIDE + _TITLE_ROW + rows * (_panel_height(caption) + _GAP)


def heading(canvas: Canvas, war: War, phase: str) -> None:
    title = "War's end" if war.is_over else f"Round {war.round}"
    below = f"after round {war.last_round}" if war.is_over else f"of {war.last_round}"
    canvas.text(_MARGIN + 32j, title, INK, 34, "lm")
    canvas.text(_MARGIN + 63j, below, FAINT, 22, "lm")
    canvas.text(SIDE - _MARGIN + 28j, phase, FAINT, 22, "rm")
    if war.multiplier > 1 and not war.is_over:
        canvas.text(SIDE - _MARGIN + 56j, f"Worth x{war.multiplier}", symbols.GOLD, 22, "rm")


def key_to_battles(canvas: Canvas, *, is_raging: bool) -> None:
    at = complex(_MARGIN + 16, SIDE - 26)
    symbols.battle(canvas, at, 8, is_raging=is_raging)
    canvas.disc(at, 8, UNCLAIMED)
    canvas.text(at + 24, "Battle", FAINT, 20, "lm")


def key_to_conquests(canvas: Canvas) -> None:
    at = complex(SIDE - _MARGIN - 14, SIDE - 26)
    symbols.conquest(canvas, at, 11)
    canvas.disc(at, 10, UNCLAIMED)
    canvas.text(at - 22, "Taken", FAINT, 20, "rm")


def scoreboard(canvas: Canvas, scores: Sequence[int], caption: Caption) -> None:
    """Best first, each above a bar that measures it against the leader."""
    columns, best = _columns(len(scores)), max(scores)
    width, height = (SIDE - _GAP) / columns - _GAP, _panel_height(caption)
    canvas.name(complex(_MARGIN, SIDE + 18), caption.war, INK, 28, SIDE - 2 * _MARGIN)
    everybody = [name for names in caption.players for name in names]
    for place, faction in enumerate(sorted(range(len(scores)), key=lambda f: -scores[f])):
        row, column = divmod(place, columns)
        corner = complex(_GAP + column * (width + _GAP), SIDE + _TITLE_ROW + row * (height + _GAP))
        score, colour, middle = scores[faction], COLOURS[faction], corner + 20j
        canvas.box(corner, complex(width, height), _PANEL, 7)
        emblem(canvas, faction, middle + 21, 11, colour)
        canvas.text(middle + 40, FACTIONS[faction].name, INK, 21, "lm")
        ink = symbols.GOLD if score == best > 0 else INK
        canvas.text(middle + width - 10, str(score), ink, 28, "rm")
        first = middle + complex(10, _PLAYER_ROW + 1)
        for line, name in enumerate(caption.players[faction]):
            at = first + line * _PLAYER_ROW * DOWN
            canvas.name(at, name, _PLAYERS_INK, 24, width - 20, among=everybody)
        if not caption.players[faction]:
            canvas.text(first, "Computer", FAINT, 21, "lm")
        bar, length = corner + complex(10, height - 8), width - 20
        canvas.box(bar, length + 3j, GRID)
        if score > 0:
            canvas.box(bar, length * score / best + 3j, colour)


def _panel_height(caption: Caption) -> int:
    return _ROW + _PLAYER_ROW * max(1, *map(len, caption.players))


def _columns(factions: int) -> int:
    return 2 if factions in {2, 4} else 3
