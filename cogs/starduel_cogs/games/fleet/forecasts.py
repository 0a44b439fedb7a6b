"""A fleet battle's chances. Each card simulates many battles, so draw it off the event loop."""

from collections.abc import Sequence
from itertools import pairwise

from starduel_cogs.battles.forecast import sampled_card
from starduel_cogs.battles.naming import side_name, verdict
from starduel_cogs.games.fleet.pictures import Turn
from starduel_cogs.games.fleet.sheet import ship_names
from starduel_cogs.kit.billing import billings
from starduel_cogs.kit.card import GOLD, Attachment, Card, embed
from starduel_cogs.kit.chart import Line, chart
from starduel_cogs.kit.text import bold
from starduel_rules.core.language import number, tr, tr_as, tr_count
from starduel_rules.core.pieces import SIDES
from starduel_rules.fleet import Fleet, FleetOptions, chances, narration
from starduel_rules.referee.public import Battle


def forecast_card(battle: Battle, lead: str) -> Card:
    fleets = [Fleet.of(seat.design) for seat in battle.seats]
    found = chances.forecast(fleets, FleetOptions.of(battle.options), battle.terms.damage)
    return sampled_card(found, [side_name(battle, side) for side in SIDES], tr("Forecast"), lead)


def review_card(battle: Battle, turns: Sequence[Turn]) -> Card:
    """The first turn is the deployment."""
    assert battle.outcome is not None
    was_played_out = battle.outcome.kind in narration.VERDICTS
    found = chances.by_turn([view for _, view in (turns[:-1] if was_played_out else turns)])
    curve = [each.a_points for each in found]
    if was_played_out:
        curve.append(battle.outcome.points[0])
    swings = [after - before for before, after in pairwise(curve)]
    turn = max(range(1, len(curve)), key=lambda each: abs(swings[each - 1]), default=None)
    sides = [side_name(battle, side) for side in SIDES]
    outset = tr(
        "At the start, {side_a} (A) could expect {a_points} points, and {side_b} (B) {b_points}.",
        side_a=sides[0],
        a_points=_points(curve[0]),
        side_b=sides[1],
        b_points=_points(4 - curve[0]),
    )
    paragraphs = [f"{verdict(battle)}\n{outset}"]
    if turn:
        swing = swings[turn - 1]
        helped = sides[0] if swing > 0 else sides[1]
        lead = tr(
            "**Turn {turn} swung it most**, by {points} points to {side}.",
            turn=turn,
            points=_points(swing),
            side=helped,
        )
        story = narration.account(*turns[turn], [bold(name) for name in ship_names(battle)])
        paragraphs.append("\n".join([lead, *story]))
    shown = embed(tr("Battle {battle} · Review", battle=battle.id), *paragraphs, colour=GOLD)
    shown.set_footer(
        text=tr_count(
            "From {count} battle simulated onward from each turn, between computer captains. "
            "Points are good to {error} either way.",
            "From {count} battles simulated onward from each turn, between computer captains. "
            "Points are good to {error} either way.",
            found[0].battles,
            error=_points(max(each.points_error for each in found)),
        )
    )
    # Translators: Neither side is ahead. Drawn on a chart's axis, with room for 6 letters.
    scale = ["B 4", "B 3", tr_as("chart", "Even"), "A 3", "A 4"]
    picture = Attachment(
        f"review-{battle.id}.png",
        chart(
            billings(battle),
            tr("Expected points, turn by turn"),
            [Line(0, [p / 4 for p in curve])],
            scale,
            turn,
        ),
        tr("A's expected points by turn: {points}.", points=", ".join(map(_points, curve))),
    )
    return Card(embed=shown).showing(picture)


def _points(points: float) -> str:
    return number(abs(points), 1)
