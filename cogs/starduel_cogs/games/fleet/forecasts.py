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
from starduel_rules.core.pieces import SIDES
from starduel_rules.fleet import Fleet, FleetOptions, chances, narration
from starduel_rules.referee.public import Battle


def forecast_card(battle: Battle, lead: str) -> Card:
    fleets = [Fleet.of(seat.design) for seat in battle.seats]
    found = chances.forecast(fleets, FleetOptions.of(battle.options), battle.terms.damage)
    return sampled_card(found, [side_name(battle, side) for side in SIDES], "Forecast", lead)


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
    paragraphs = [
        f"{verdict(battle)}\nAt the start, {sides[0]} (A) could expect {curve[0]:z.1f} points, "
        f"and {sides[1]} (B) {4 - curve[0]:z.1f}."
    ]
    if turn:
        swing = swings[turn - 1]
        helped = sides[0] if swing > 0 else sides[1]
        lead = f"**Turn {turn} swung it most**, by {abs(swing):.1f} points to {helped}."
        story = narration.account(*turns[turn], [bold(name) for name in ship_names(battle)])
        paragraphs.append("\n".join([lead, *story]))
    shown = embed(f"Battle {battle.id} · Review", *paragraphs, colour=GOLD)
    shown.set_footer(
        text=f"From {found[0].battles} battles simulated onward from each turn, between computer "
        f"captains. Points are good to {max(each.points_error for each in found):.1f} either way."
    )
    scale = ["B 4", "B 3", "Even", "A 3", "A 4"]
    picture = Attachment(
        f"review-{battle.id}.png",
        chart(
            billings(battle),
            "Expected points, turn by turn",
            [Line(0, [p / 4 for p in curve])],
            scale,
            turn,
        ),
        f"A's expected points by turn: {', '.join(f'{points:z.1f}' for points in curve)}.",
    )
    return Card(embed=shown).showing(picture)
