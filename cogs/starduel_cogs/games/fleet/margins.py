"""Above and below the fleet map: the sides, the title, the mission and its score, and the key."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from starduel_cogs.games.fleet import symbols
from starduel_cogs.kit.billing import BILLING_HEIGHT, Billing, draw_billings
from starduel_cogs.kit.canvas import Canvas
from starduel_cogs.kit.geometry import DOWN, Point
from starduel_cogs.kit.palette import FAINT, INK, SIDE_COLOURS, SIDE_LETTERS
from starduel_rules.core.pieces import SIDES
from starduel_rules.fleet import FLEET, FleetState
from starduel_rules.fleet.missions import beacon, convoy, salvage

WIDTH = 800
_TITLE_ROW, _CAPTION_ROW, _KEY_ROW = 52, 44, 34
_COLUMNS, _GAUGE = (498, 654), 116


class Entry(NamedTuple):
    symbol: Callable[[Canvas, Point, float], None]
    meaning: str


class Briefing(NamedTuple):
    caption: str
    needed: tuple[int, int]
    key: Sequence[Entry]


_TERRAIN = (
    Entry(symbols.asteroids, "Asteroids: block shots, hurt ships"),
    Entry(symbols.nebula, "Nebula: halves range"),
)
_WARNING = Entry(symbols.warning, "Chance of hitting asteroids")


class Margins:
    def __init__(
        self, view: FleetState, sides: Sequence[Billing] = (), *, warns: bool = False
    ) -> None:
        self._sides, self._title_top = sides, BILLING_HEIGHT - 6 if sides else 0
        self._briefing = _briefing(view)
        self._key = [*self._briefing.key, *_TERRAIN] if self._briefing else []
        if warns:
            self._key.append(_WARNING)
        self.top = self._title_top + _TITLE_ROW + (_CAPTION_ROW if self._briefing else 0)
        self.bottom = (len(self._key) + 1) // 2 * _KEY_ROW + (12 if self._key else 0)

    def draw_header(self, canvas: Canvas, view: FleetState, title: str, scorer: int | None) -> None:
        canvas.box(0, complex(WIDTH, self.top), symbols.SHADOW)
        draw_billings(canvas, self._sides)
        y = self._title_top + _TITLE_ROW / 2
        canvas.text(complex(16, y), title, INK, 28, "lm")
        canvas.text(complex(426, y), "hull", FAINT, 20, "lm")
        for side, left in zip(SIDES, _COLUMNS, strict=True):
            kept, full = FLEET.strength(view, side)
            canvas.text(complex(left, y), SIDE_LETTERS[side], SIDE_COLOURS[side], 28)
            corner = complex(left + 18, y - 6)
            symbols.gauge(canvas, corner, _GAUGE + 12j, kept / full, SIDE_COLOURS[side])
        if self._briefing:
            y = self._title_top + _TITLE_ROW + _CAPTION_ROW / 2 - 6
            news = "" if scorer is None else f"{SIDE_LETTERS[scorer]} scored! "
            canvas.text(complex(16, y), news + self._briefing.caption, symbols.OBJECTIVE, 27, "lm")
            canvas.text(complex(426, y), "score", FAINT, 20, "lm")
            for side in SIDES:
                _draw_pips(canvas, y, side, view.theatre.score[side], self._briefing.needed[side])

    def draw_key(self, canvas: Canvas, top: float) -> None:
        canvas.box(top * DOWN, complex(WIDTH, self.bottom), symbols.SHADOW)
        for place, entry in enumerate(self._key):
            row, column = divmod(place, 2)
            at = complex(30 + 410 * column, top + 6 + (row + 0.5) * _KEY_ROW)
            entry.symbol(canvas, at, 14)
            canvas.text(at + 25, entry.meaning, "#ccd3e2", 22, "lm")


def _briefing(view: FleetState) -> Briefing | None:
    match view.options.mission:
        case "melee":
            return None
        case "beacon":
            key = [
                Entry(symbols.zone, "Bigger force in the ring scores"),
                Entry(symbols.next_zone, "Where it jumps after a score"),
            ]
            return Briefing("Hold the ring", (beacon.POINTS_TO_WIN, beacon.POINTS_TO_WIN), key)
        case "convoy":
            to_stop = sum(ship.is_freighter for ship in view.ships) - convoy.NEEDED + 1
            key = [
                Entry(symbols.freighter, f"Freighter: B must stop {to_stop}"),
                Entry(symbols.gate, f"Gate: enter its ring by turn {view.last_turn}"),
            ]
            caption = f"A: get {convoy.NEEDED} freighters to the gate"
            return Briefing(caption, (convoy.NEEDED, to_stop), key)
        case "salvage":
            key = [
                Entry(_derelict_in_reach, "Derelict: cross its ring to tow it"),
                Entry(_towing, "In tow: dropped at 0 hull"),
            ]
            caption = f"Tow {salvage.NEEDED} derelicts"
            return Briefing(caption, (salvage.NEEDED, salvage.NEEDED), key)


def _derelict_in_reach(canvas: Canvas, centre: Point, size: float) -> None:
    canvas.ring(centre, size + 1, symbols.OBJECTIVE, 1.5)
    symbols.derelict(canvas, centre, 0.65 * size)


def _towing(canvas: Canvas, centre: Point, size: float) -> None:
    symbols.derelict(canvas, centre - 0.6 * size, 0.65 * size)
    canvas.text(centre + 2, "2", symbols.OBJECTIVE, 22, "lm")


def _draw_pips(canvas: Canvas, y: float, side: int, score: int, needed: int) -> None:
    left, colour, count = _COLUMNS[side], SIDE_COLOURS[side], max(score, needed)
    canvas.text(complex(left, y), SIDE_LETTERS[side], colour, 28)
    pitch = min(30, _GAUGE / count)
    for pip in range(count):
        centre = complex(left + 16 + (pip + 0.5) * pitch, y)
        if pip < score:
            canvas.disc(centre, 0.42 * pitch, colour)
        else:
            canvas.ring(centre, 0.42 * pitch, colour, 2.5)
