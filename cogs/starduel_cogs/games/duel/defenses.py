"""How each defense is drawn: as a field around the ship, or as armour on it."""

from collections.abc import Callable
from itertools import pairwise

from starduel_cogs.games.duel.hull import Hull, spread
from starduel_cogs.games.duel.pen import Pen
from starduel_cogs.kit.geometry import Point, around
from starduel_cogs.kit.palette import (
    BACKGROUND,
    mixed,
    veiled,
)

_SHIELD, _BENDIX, _HOLO = "#6cc0ff", "#7fe6c8", "#ff9bd6"
_TEMPORAL, _EXCLUSION, _CLOUD = "#b99cff", "#f2dc8a", "#6672e8"
_BORG, _SKIN, _PANEL = "#7dff6e", "#6f9c94", "#2b57c4"
_NEUTRONIUM, _RIVET, _MESH = "#454b5e", "#d5dbe8", "#1c2233"

_FIELD_CENTRE, _FIELD_LENGTH, _FIELD_BREADTH = -0.04, 1.17, 0.8
_FIELD_GAP = 0.028
_IMPLANT = (-0.05 - 0.03j, -0.05 + 0.03j, 0.05 + 0.03j, 0.05 - 0.03j)


def _rim(size: float, turns: float) -> Point:
    return around(_FIELD_CENTRE, _FIELD_LENGTH * size, _FIELD_BREADTH * size, turns)


def _arc(size: float, start: float = 0, end: float = 0.5, pieces: int = 40) -> list[Point]:
    return [_rim(size, start + (end - start) * n / pieces) for n in range(pieces + 1)]


def _cloud(pen: Pen, _: float) -> None:
    # Solid colours, dimmest first: so many veils over one another would be slow to blend.
    puffs = (0.2, 0.27, 0.18, 0.25, 0.21, 0.28, 0.19, 0.24)
    layers = ((0.82, 0.09), (0.68, 0.16), (0.5, 0.24)) if pen.detailed else ((0.78, 0.16),)
    for size, density in layers:
        for turns, radius in zip(spread(len(puffs), 0, 0.5), puffs, strict=True):
            pen.disc(_rim(size, turns + size / 9), radius, mixed(BACKGROUND, _CLOUD, density))
        pen.fill(_arc(size, pieces=8), mixed(BACKGROUND, _CLOUD, density))


def _bubble(pen: Pen, size: float) -> None:
    for depth in (0.97, 0.93, 0.86) if pen.detailed else ():
        pen.fill(_arc(size) + _arc(size * depth)[::-1], veiled(_SHIELD, 0.07))
    pen.line(_arc(size, pieces=40 if pen.detailed else 14), mixed(_SHIELD, BACKGROUND, 0.2), 0.011)


def _facets(pen: Pen, size: float) -> None:
    corners = _arc(size * 1.03, pieces=5)
    pen.line(corners, mixed(_BENDIX, BACKGROUND, 0.35), 0.01)
    for corner in corners:
        pen.lamp(corner, 0.017, _BENDIX)


def _dots(pen: Pen, size: float) -> None:
    for turns in spread(30 if pen.detailed else 12, 0, 0.5):
        pen.disc(_rim(size, turns), 0.011, _HOLO)


def _dashes(pen: Pen, size: float) -> None:
    pieces = 3 if pen.detailed else 1
    for turns in spread(8, 0, 0.5):
        pen.line(
            _arc(size, turns - 0.02, turns + 0.02, pieces), mixed(_TEMPORAL, BACKGROUND, 0.2), 0.016
        )


def _dial(pen: Pen, size: float) -> None:
    for n, turns in enumerate(spread(21 if pen.detailed else 9, 0, 0.5)):
        depth = 0.075 if n % 3 == 1 else 0.03
        tick = [_rim(size, turns), _rim(size - depth, turns)]
        pen.line(tick, mixed(_EXCLUSION, BACKGROUND, 0.25), 0.011)


_FIELDS: dict[str, Callable[[Pen, float], None]] = {
    "Cloud (V'Ger)": _cloud,
    "Temporal Exclusion Device": _dial,
    "Shields (regular)": _bubble,
    "Temporal Shields": _dashes,
    "Holo Regenerating Forcefield": _dots,
    "Neria Bendix Shields": _facets,
}


def _scales(pen: Pen, hull: Hull) -> None:
    body = hull.deck
    for along in spread(9 if pen.detailed else 5, 0.08, 0.9):
        scale = [body.at(along + 0.04, 0.4), body.at(along, 0.96), body.at(along - 0.04, 0.96)]
        pen.fill([*scale, body.at(along - 0.01, 0.4)], _SKIN)


def _slabs(pen: Pen, hull: Hull) -> None:
    slabs = 6 if pen.detailed else 1
    for start, end in pairwise(n / slabs for n in range(slabs + 1)):
        pen.plate(hull.deck.patch(start, end, 0.72, 1.14), _NEUTRONIUM)
        if pen.detailed:
            pen.disc(hull.deck.at((start + end) / 2, 0.93), 0.008, _RIVET)


def _mesh(pen: Pen, hull: Hull) -> None:
    strands = 9 if pen.detailed else 3
    for near, far in ((0.2, 0.6), (0.6, 0.2), (0.6, 1), (1, 0.6)):
        zigzag = [hull.wing.at(n / strands / 2, (near, far)[n % 2]) for n in range(2 * strands)]
        pen.line(zigzag, _MESH, 0.006)


def _panels(pen: Pen, hull: Hull) -> None:
    for along in spread(3, 0.3, 0.84):
        for near, far in ((0.26, 0.56), (0.6, 0.9)):
            pen.plate(hull.wing.patch(along - 0.075, along + 0.075, near, far), _PANEL)


def _implants(pen: Pen, hull: Hull) -> None:
    for n, along in enumerate(spread(5 if pen.detailed else 3, 0.15, 0.9)):
        at = hull.deck.at(along, 0.5 if n % 2 else 0.75)
        pen.fill([at + corner for corner in _IMPLANT], _MESH)
        pen.lamp(at, 0.014, _BORG)


_WING_ARMOUR = {"Tritanium Mesh Hull": _mesh, "PA Panels": _panels}
_BODY_ARMOUR = {"Skin": _scales, "Solid Neutronium Hull": _slabs, "Borg Adaption": _implants}


def draw_fields(pen: Pen, defenses: tuple[str, ...]) -> None:
    """Each lies outside the last, so that none hides another."""
    for layer, field in enumerate(field for name, field in _FIELDS.items() if name in defenses):
        field(pen, 1 + layer * _FIELD_GAP)


def draw_wing_armour(pen: Pen, hull: Hull, defenses: tuple[str, ...]) -> None:
    for name, armour in _WING_ARMOUR.items():
        if name in defenses:
            armour(pen, hull)


def draw_body_armour(pen: Pen, hull: Hull, defenses: tuple[str, ...]) -> None:
    for name, armour in _BODY_ARMOUR.items():
        if name in defenses:
            armour(pen, hull)
