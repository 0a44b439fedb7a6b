"""Pictures of a fleet battle: one turn, a ship's prospects, and the replay."""

import io
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from PIL import Image

from starduel_cogs.games.fleet.starmap import Starmap
from starduel_cogs.kit import palette
from starduel_rules.core.pieces import SIDES
from starduel_rules.fleet import FLEET, FleetOrder, FleetState, prospects
from starduel_rules.fleet.events import Event, Exploded, Moved, Shot
from starduel_rules.fleet.hexes import Hex

Turn = tuple[Sequence[Event], FleetState]

_TWEENS = (0.25, 0.5, 0.75)


def turn_map(events: Sequence[Event], view: FleetState, title: str) -> bytes:
    canvas = Starmap(_action(events, view))
    return palette.png(_draw_turn(canvas, events, view, title))


def prospects_map(view: FleetState, number: int, order: FleetOrder) -> bytes:
    ship, berths = view.ships[number], prospects.destinations(view, number, order)
    canvas = Starmap([*_action((), view), *(at for at, _ in berths)])
    for (at, facing), chance in sorted(berths.items(), key=lambda berth: berth[1]):
        canvas.berth(at, facing, chance, ship.side)
    canvas.ships([(each, each.at, 0) for each in view.ships if each.on_map])
    return palette.png(canvas.picture(f"Where {ship.marker} may end up", _strengths(view)))


def replay(turns: Sequence[Turn]) -> bytes:
    """An animated GIF. The first turn is the deployment."""
    canvas = Starmap((at for turn in turns for at in _action(*turn)), zoom=1.5)
    frames = [(_draw_turn(canvas, *turns[0], "Deployment"), 900)]
    for number, ((_, before), (events, after)) in enumerate(pairwise(turns), 1):
        title = f"Turn {number}"
        frames += [(_draw_between(canvas, before, after, share, title), 110) for share in _TWEENS]
        frames.append((_draw_turn(canvas, events, after, title), 1100))
    pictures, delays = zip(*frames, strict=True)
    # One palette for all frames keeps the background still, and so the file small.
    swatch = Image.new("RGB", (pictures[0].width, pictures[0].height * 3))
    for index, frame in enumerate((pictures[0], pictures[len(pictures) // 8 * 4], pictures[-1])):
        swatch.paste(frame, (0, index * frame.height))
    colours = swatch.quantize(255, Image.Quantize.FASTOCTREE)
    first, *rest = (each.quantize(palette=colours, dither=Image.Dither.NONE) for each in pictures)
    out = io.BytesIO()
    first.save(
        out,
        "GIF",
        save_all=True,
        append_images=rest,
        duration=[*delays[:-1], 3500],
        loop=0,
        optimize=False,
    )
    return out.getvalue()


def _shown(events: Sequence[Event], view: FleetState) -> list[int]:
    """Ships on the map, and those that left it this turn."""
    active = {getattr(event, "ship", None) for event in events if event.kind != "left"}
    return [number for number, ship in enumerate(view.ships) if ship.on_map or number in active]


def _action(events: Sequence[Event], view: FleetState) -> Iterator[Hex]:
    yield from (view.ships[number].at for number in _shown(events, view))
    yield from (event.path[0] for event in events if isinstance(event, Moved))


def _strengths(view: FleetState) -> list[float]:
    return [left / full for left, full in (FLEET.strength(view, side) for side in SIDES)]


def _draw_turn(
    canvas: Starmap, events: Sequence[Event], view: FleetState, title: str
) -> Image.Image:
    canvas.clear()
    lost: Counter[int] = Counter()
    for move in (event for event in events if isinstance(event, Moved)):
        canvas.track(move.path, view.ships[move.ship].side)
    for shot in sorted((e for e in events if isinstance(e, Shot)), key=lambda shot: shot.damage):
        lost[shot.target] += min(shot.damage, shot.hull_before)
        if shot.weapon != "blast":
            side = view.ships[shot.ship].side
            # Between where the two ended up: a line from an empty hex names nobody.
            line = view.ships[shot.ship].at, view.ships[shot.target].at
            canvas.shot(line, side, shot.damage, torpedo=shot.weapon == "torpedo")
    for wreck in (event for event in events if isinstance(event, Exploded)):
        canvas.blast(wreck.at, view.ships[wreck.ship].rank)
    canvas.ships([(view.ships[n], view.ships[n].at, lost[n]) for n in _shown(events, view)])
    return canvas.picture(title, _strengths(view))


def _draw_between(
    canvas: Starmap, before: FleetState, after: FleetState, share: float, title: str
) -> Image.Image:
    canvas.clear()
    canvas.ships(
        [
            (
                was,
                (
                    was.at[0] + (now.at[0] - was.at[0]) * share,
                    was.at[1] + (now.at[1] - was.at[1]) * share,
                ),
                0,
            )
            for was, now in zip(before.ships, after.ships, strict=True)
            if was.on_map
        ]
    )
    return canvas.picture(title, _strengths(before))
