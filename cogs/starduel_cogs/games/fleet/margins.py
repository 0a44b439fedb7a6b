"""Above and below the fleet map: the sides, the title, the mission and its score, and the key."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from starduel_cogs.games.fleet import symbols
from starduel_cogs.kit.billing import BILLING_HEIGHT, Billing, draw_billings
from starduel_cogs.kit.canvas import Canvas, text_width
from starduel_cogs.kit.geometry import DOWN, Point
from starduel_cogs.kit.palette import FAINT, INK, SIDE_COLOURS, SIDE_LETTERS, Colour
from starduel_rules.core.language import tr_as
from starduel_rules.core.pieces import SIDES
from starduel_rules.fleet import FLEET, FleetState
from starduel_rules.fleet.missions import beacon, convoy, salvage

WIDTH = 800
_TITLE_ROW, _CAPTION_ROW, _KEY_ROW = 52, 44, 34
_COLUMNS, _GAUGE = (498, 654), 116
_HEADING_ROOM, _LEGEND_ROOM, _KEY_ROOMS = 402, 58, (364, 328)
_SMALLEST_TYPE = 10


class Entry(NamedTuple):
    symbol: Callable[[Canvas, Point, float], None]
    meaning: str


class Briefing(NamedTuple):
    caption: str
    needed: tuple[int, int]
    key: Sequence[Entry]


class Margins:
    def __init__(
        self, view: FleetState, sides: Sequence[Billing] = (), *, warns: bool = False
    ) -> None:
        self._sides, self._title_top = sides, BILLING_HEIGHT - 6 if sides else 0
        self._briefing = _briefing(view)
        self._key = [*self._briefing.key, *_terrain()] if self._briefing else []
        if warns:
            self._key.append(Entry(symbols.warning, tr_as("map", "Chance of hitting asteroids")))
        self.top = self._title_top + _TITLE_ROW + (_CAPTION_ROW if self._briefing else 0)
        self.bottom = (len(self._key) + 1) // 2 * _KEY_ROW + (12 if self._key else 0)

    def draw_header(self, canvas: Canvas, view: FleetState, title: str, scorer: int | None) -> None:
        canvas.box(0, complex(WIDTH, self.top), symbols.SHADOW)
        draw_billings(canvas, self._sides)
        y = self._title_top + _TITLE_ROW / 2
        _write(canvas, complex(16, y), title, INK, 28, _HEADING_ROOM)
        # Translators: Drawn beside a gauge, with room for 6 letters.
        _write(canvas, complex(426, y), tr_as("map", "hull"), FAINT, 20, _LEGEND_ROOM)
        for side, left in zip(SIDES, _COLUMNS, strict=True):
            kept, full = FLEET.strength(view, side)
            canvas.text(complex(left, y), SIDE_LETTERS[side], SIDE_COLOURS[side], 28)
            corner = complex(left + 18, y - 6)
            symbols.gauge(canvas, corner, _GAUGE + 12j, kept / full, SIDE_COLOURS[side])
        if self._briefing:
            y = self._title_top + _TITLE_ROW + _CAPTION_ROW / 2 - 6
            caption = self._briefing.caption
            if scorer is not None:
                caption = tr_as("map", "{side} scored!", side=SIDE_LETTERS[scorer]) + f" {caption}"
            _write(canvas, complex(16, y), caption, symbols.OBJECTIVE, 27, _HEADING_ROOM)
            # Translators: A noun, drawn beside each side's points, with room for 6 letters.
            _write(canvas, complex(426, y), tr_as("map", "score"), FAINT, 20, _LEGEND_ROOM)
            for side in SIDES:
                _draw_pips(canvas, y, side, view.theatre.score[side], self._briefing.needed[side])

    def draw_key(self, canvas: Canvas, top: float) -> None:
        canvas.box(top * DOWN, complex(WIDTH, self.bottom), symbols.SHADOW)
        for place, entry in enumerate(self._key):
            row, column = divmod(place, 2)
            at = complex(30 + 410 * column, top + 6 + (row + 0.5) * _KEY_ROW)
            entry.symbol(canvas, at, 14)
            _write(canvas, at + 25, entry.meaning, "#ccd3e2", 22, _KEY_ROOMS[column])


def _write(canvas: Canvas, at: Point, words: str, colour: Colour, size: int, room: float) -> None:
    """In smaller type, if that is what it takes to fit."""
    while size > _SMALLEST_TYPE and text_width(words, size, symbols.LETTERING) > room:
        size -= 1
    canvas.text(at, words, colour, size, "lm")


def _terrain() -> list[Entry]:
    return [
        # Translators: Words in the "map" context are drawn, and shrink if longer than the English.
        Entry(symbols.asteroids, tr_as("map", "Asteroids: block shots, hurt ships")),
        Entry(symbols.nebula, tr_as("map", "Nebula: halves range")),
    ]


def _briefing(view: FleetState) -> Briefing | None:
    match view.options.mission:
        case "melee":
            return None
        case "beacon":
            key = [
                Entry(symbols.zone, tr_as("map", "Bigger force in the ring scores")),
                Entry(symbols.next_zone, tr_as("map", "Where it jumps after a score")),
            ]
            caption = tr_as("map", "Hold the ring")
            return Briefing(caption, (beacon.POINTS_TO_WIN, beacon.POINTS_TO_WIN), key)
        case "convoy":
            to_stop = sum(ship.is_freighter for ship in view.ships) - convoy.NEEDED + 1
            key = [
                Entry(
                    symbols.freighter,
                    tr_as("map", "Freighter: B must stop {needed}", needed=to_stop),
                ),
                Entry(
                    symbols.gate,
                    tr_as("map", "Gate: enter its ring by turn {turn}", turn=view.last_turn),
                ),
            ]
            caption = tr_as("map", "A: get {needed} freighters to the gate", needed=convoy.NEEDED)
            return Briefing(caption, (convoy.NEEDED, to_stop), key)
        case "salvage":
            key = [
                Entry(_derelict_in_reach, tr_as("map", "Derelict: cross its ring to tow it")),
                Entry(_towing, tr_as("map", "In tow: dropped at 0 hull")),
            ]
            caption = tr_as("map", "Tow {needed} derelicts", needed=salvage.NEEDED)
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
