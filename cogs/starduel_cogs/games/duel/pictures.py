"""A ship's portrait, and the pictures that open and close a duel."""

import math
import random
from collections.abc import Sequence

from starduel_cogs.games.duel.course import FLED, WRECKED, Course, fate, side_fate, tag, tagged_fate
from starduel_cogs.games.duel.course_chart import Chart, chart_height, whole_percent
from starduel_cogs.games.duel.hull import Family, armament
from starduel_cogs.games.duel.pen import Pen
from starduel_cogs.games.duel.silhouette import draw_flight, draw_ship, draw_wreck, own_colour
from starduel_cogs.kit.billing import BILLING_HEIGHT, NAMES_INSET, billings, draw_billings, inset
from starduel_cogs.kit.canvas import Canvas, size_to_fit
from starduel_cogs.kit.card import Attachment
from starduel_cogs.kit.geometry import DOWN, Point
from starduel_cogs.kit.palette import (
    BACKGROUND,
    FAINT,
    GRID,
    INK,
    SIDE_COLOURS,
    SIDE_LETTERS,
    mixed,
)
from starduel_rules.core.language import number, tr, tr_as, tr_count, translatable_as
from starduel_rules.core.pieces import SIDES, Side
from starduel_rules.duel import DuelState, Ship
from starduel_rules.duel.gambits import order_name
from starduel_rules.referee.public import Battle, LogEntry, Seat

_WIDTH, _PORTRAIT_HEIGHT = 800, 570
_PORTRAIT_UNITS = {"Mega": 226, "Super": 236, "God": 244, "Planet": 252}
_PORTRAIT_MIDDLE = 240
_FATE_ROW = 28
_FACINGS = (1, -1)
_STARS = 110

# By the ships on a side: the columns they stand in, a row's height, and the largest one's unit.
_FACE_OFF_GRIDS = {1: (1, 270, 126), 2: (1, 224, 86), 3: (2, 184, 64)}
_COURSE_GRIDS = {1: (1, 190, 98), 2: (2, 184, 64), 3: (3, 146, 45)}
_SIDE_WIDTH, _EDGE = 372, 8
_CAPTION, _CAPTION_LIFT = 48, 9

# A ship can be millions of times tougher than another, so size is only hinted.
_SIZE_EXPONENT, _SMALLEST_SHARE = 0.2, 0.6
_MOST_TURNS_LISTED = 6

_FAMILY_NAMES: dict[Family, str] = {
    "beams": translatable_as("weapons", "beams"),
    "disruptors": translatable_as("weapons", "disruptors"),
    "torpedoes": translatable_as("weapons", "torpedoes"),
    "drones": translatable_as("weapons", "drones"),
    "exotic weapons": translatable_as("weapons", "exotic weapons"),
}


def portrait(ship: Ship) -> Attachment:
    canvas = Canvas(_WIDTH, _PORTRAIT_HEIGHT)
    _starfield(canvas)
    pen = Pen(canvas, complex(_WIDTH / 2 + 10, _PORTRAIT_MIDDLE), _PORTRAIT_UNITS[ship.box])
    draw_ship(pen, ship, own_colour(ship))
    baseline = canvas.height - 20
    canvas.name(complex(22, baseline - 38), ship.name, INK, 36, _WIDTH - 44, "ls")
    canvas.text(complex(22, baseline), f"{ship.tech} {ship.box}", FAINT, 28, "ls")
    canvas.text(complex(_WIDTH - 22, baseline), ship.warp, FAINT, 28, "rs")
    return Attachment("ship.png", canvas.png(), _ship_in_words(ship))


def face_off(battle: Battle) -> Attachment:
    formation = _Formation(battle, _FACE_OFF_GRIDS, BILLING_HEIGHT)
    canvas = Canvas(_WIDTH, formation.bottom + 16)
    _starfield(canvas)
    middle = (BILLING_HEIGHT + formation.bottom) / 2
    for start, end in ((24, middle - 30), (middle + 30, canvas.height - 24)):
        canvas.line([complex(_WIDTH / 2, start), complex(_WIDTH / 2, end)], GRID, 2)
    # Translators: drawn between two ships, where there is room for three letters.
    versus = tr("vs")
    canvas.text(complex(_WIDTH / 2, middle), versus, INK, size_to_fit(versus, 32, 56))
    draw_billings(canvas, billings(battle))
    for seat in battle.seats:
        draw_ship(formation.pen(canvas, seat), Ship.of(seat.design), SIDE_COLOURS[seat.side])
        formation.caption(canvas, seat, tag(battle, seat.number))
    left, right = (_lineup_in_words(battle, side) for side in SIDES)
    return Attachment(
        f"face-off-{battle.id}.png",
        canvas.png(),
        tr(
            "Starships face each other. On the left in blue, {left_ships}. "
            "On the right in orange, {right_ships}.",
            left_ships=left,
            right_ships=right,
        ),
    )


def course(battle: Battle, log: Sequence[LogEntry]) -> Attachment:
    story = Course.of(battle, log)
    formation = _Formation(battle, _COURSE_GRIDS, BILLING_HEIGHT + _FATE_ROW)
    chart_top = formation.bottom + 16
    canvas = Canvas(_WIDTH, chart_top + chart_height(story))
    for seat, ship in zip(battle.seats, DuelState.of(battle.position).ships, strict=True):
        _draw_fate(formation.pen(canvas, seat), seat, fate(ship))
        formation.caption(canvas, seat, tagged_fate(battle, seat.number, ship))
    draw_billings(canvas, billings(battle))
    for side in SIDES:
        at = inset(canvas, side, NAMES_INSET) + (BILLING_HEIGHT + 8) * DOWN
        words = side_fate(battle, side)
        words = words[:1].upper() + words[1:]
        size = size_to_fit(words, 28, _WIDTH / 2 - NAMES_INSET - _EDGE)
        canvas.text(at, words, INK, size, "rm" if side else "lm")
    rule = (chart_top - 6) * DOWN
    canvas.line([rule, rule + _WIDTH], GRID, 2)
    Chart(canvas, story, chart_top).draw()
    return Attachment(f"battle-{battle.id}.png", canvas.png(), _course_in_words(battle, story))


class _Formation:
    """Where each ship stands: A's on the left and B's on the right, each in reading order."""

    def __init__(self, battle: Battle, grids: dict[int, tuple[int, int, int]], top: int) -> None:
        self._top, self._names = top, [seat.design.name for seat in battle.seats]
        self._sides = [[s.number for s in battle.seats if s.side == side] for side in SIDES]
        self._toughest = max(Ship.of(seat.design).max_defense for seat in battle.seats)
        most = max(map(len, self._sides))
        self._columns, self._row_height, self._unit = grids[min(most, max(grids))]
        self._rows = math.ceil(most / self._columns)
        self._caption = _CAPTION if most > 1 else 0
        self.bottom = top + self._rows * self._row_height

    def pen(self, canvas: Canvas, seat: Seat) -> Pen:
        toughness = Ship.of(seat.design).max_defense / self._toughest
        unit = round(self._unit * max(_SMALLEST_SHARE, toughness**_SIZE_EXPONENT))
        centre = self._centre(seat) - self._caption / 2 * DOWN
        return Pen(canvas, centre, unit, _FACINGS[seat.side])

    def caption(self, canvas: Canvas, seat: Seat, words: str) -> None:
        """A lone ship needs none, because its side's heading says it all."""
        if self._caption:
            # Lifted, so that it is plainly nearer its own ship than the one below.
            below = (self._row_height - self._caption) / 2 - _CAPTION_LIFT
            at, line = self._centre(seat) + below * DOWN, self._caption / 4 * DOWN
            width = _SIDE_WIDTH / self._columns - 8
            canvas.name(at - line, seat.design.name, INK, 21, width, "mm", self._names)
            canvas.text(at + line, words, SIDE_COLOURS[seat.side], size_to_fit(words, 21, width))

    def _centre(self, seat: Seat) -> Point:
        seats = self._sides[seat.side]
        row, column = divmod(seats.index(seat.number), self._columns)
        in_row = min(self._columns, len(seats) - row * self._columns)
        middle = (_EDGE + _SIDE_WIDTH / 2, _WIDTH - _EDGE - _SIDE_WIDTH / 2)[seat.side]
        x = middle + (column - (in_row - 1) / 2) * _SIDE_WIDTH / self._columns
        return complex(x, self._top + (row + 0.5) * self._row_height)


def _draw_fate(pen: Pen, seat: Seat, its_fate: str) -> None:
    ship, paint = Ship.of(seat.design), SIDE_COLOURS[seat.side]
    if its_fate == WRECKED:
        draw_wreck(pen, ship)
    elif its_fate == FLED:
        draw_flight(pen, ship, paint)
    else:
        draw_ship(pen, ship, paint)


def _starfield(canvas: Canvas) -> None:
    # Python promises that `random()` never changes for a given seed.
    chance = random.Random(0).random
    for _ in range(_STARS):
        at, brightness = complex(chance() * _WIDTH, chance() * canvas.height), chance() ** 3
        canvas.disc(at, 0.6 + brightness, mixed(BACKGROUND, INK, 0.2 + brightness / 2))


def _ship_in_words(ship: Ship) -> str:
    arms = ", ".join(
        tr_as("weapons", _FAMILY_NAMES[family]) + f" {number(count)}"
        for family, count in armament(ship).items()
    )
    return tr(
        "A {tech} {box} starship with {warp} engines, seen from above. "
        "Weapons: {weapons}. Defenses: {defenses}.",
        tech=ship.tech,
        box=ship.box,
        warp=ship.warp,
        weapons=arms or tr_as("weapons", "none"),
        defenses=", ".join(ship.defenses),
    )


def _lineup_in_words(battle: Battle, side: Side) -> str:
    ships = ((s.number, Ship.of(s.design)) for s in battle.seats if s.side == side)
    return "; ".join(
        f"{tag(battle, seat)}: {ship.tech} {ship.box}, "
        + tr("Defensive Value {value}", value=number(ship.max_defense))
        for seat, ship in ships
    )


def _course_in_words(battle: Battle, story: Course) -> str:
    sentences = [
        tr_count(
            "The ships' fates, and a chart of each side's strength over {count} turn.",
            "The ships' fates, and a chart of each side's strength over {count} turns.",
            story.turns,
        )
    ]
    for side in SIDES:
        first, last = (whole_percent(story.shares[side][n]) for n in (0, -1))
        sentences.append(
            # Translators: as in "A goes from 100% to 0%: wrecked."
            tr(
                "{side} goes from {first} to {last}: {fate}.",
                side=SIDE_LETTERS[side],
                first=first,
                last=last,
                fate=side_fate(battle, side),
            )
        )
    if len(battle.seats) > 2:
        ships = enumerate(DuelState.of(battle.position).ships)
        sentences.append(", ".join(tagged_fate(battle, seat, ship) for seat, ship in ships) + ".")
    if hit := story.hardest:
        sentences.append(
            tr(
                "The hardest hit was {damage}, by {ship} on turn {turn}.",
                damage=number(hit.damage),
                ship=hit.firer,
                turn=hit.turn,
            )
        )
    for (side, gambit), turns in story.gambits.items():
        sentences.append(_gambit_in_words(SIDE_LETTERS[side], order_name(gambit), turns))
    return " ".join(sentences)


def _gambit_in_words(side: str, order: str, turns: Sequence[int]) -> str:
    if len(turns) > _MOST_TURNS_LISTED:
        return tr_count(
            "{side} declared {order} on {count} turn.",
            "{side} declared {order} on {count} turns.",
            len(turns),
            side=side,
            order=order,
        )
    return tr_count(
        "{side} declared {order} on turn {turns}.",
        "{side} declared {order} on turns {turns}.",
        len(turns),
        side=side,
        order=order,
        turns=", ".join(map(str, turns)),
    )
