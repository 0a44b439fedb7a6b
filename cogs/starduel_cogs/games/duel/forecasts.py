"""What the tactical computer says. Each card works out its odds, so draw it off the event loop."""

from collections.abc import Sequence

from starduel_cogs.battles.forecast import sampled_card
from starduel_cogs.battles.naming import names, side_name
from starduel_cogs.kit.card import Card, embed
from starduel_cogs.kit.text import bold, percent
from starduel_rules.core.names import name_key
from starduel_rules.core.pieces import SIDES
from starduel_rules.duel import DuelState, Options, Ship
from starduel_rules.duel.rating import rating
from starduel_rules.duel.tactics.best_play import POINTS_ERROR
from starduel_rules.duel.tactics.explain import explain
from starduel_rules.duel.tactics.mixed_play import MIXED_POINTS_ERROR, Dilemma
from starduel_rules.duel.tactics.odds import Odds, odds, odds_from
from starduel_rules.duel.tactics.squadrons import simulated
from starduel_rules.duel.turn import escape_chance, line_up
from starduel_rules.referee.public import Battle

_ALL_BUT_LOST = 0.5


def matchup_card(own: Ship, enemy: Ship, options: Options, lead: str = "") -> Card:
    chances = odds(own, enemy, **options.model_dump())
    ships = [bold(own.name), bold(enemy.name)]
    if name_key(own.name) == name_key(enemy.name):
        ships = [f"{ships[0]} (yours)", f"{ships[1]} (theirs)"]
    first, second = (rating(ship, systems=options.systems) for ship in (own, enemy))
    warning = explain(own, enemy, chances)
    shown = embed(
        "Forecast",
        f"{ships[0]} (rated {first:,}) vs {ships[1]} (rated {second:,})",
        f"⚠️ {warning}" if warning else "",
        *_forecast(chances, ships),
    )
    return Card(lead, shown.set_footer(text=_accuracy(chances)))


def position_card(battle: Battle, seat: int | None) -> Card:
    """With a seat, it is advice for that captain."""
    view = DuelState.of(battle.view)
    if len(battle.seats) > 2:
        sides = [side_name(battle, side) for side in SIDES]
        return sampled_card(
            simulated(view), sides, f"Battle {battle.id} · Odds on turn {view.turn}"
        )
    chances, advice = odds_from(view, opening_of(battle)), ""
    if seat is not None:
        advice = _mix(chances.dilemma, seat) if view.gambits else _advice(chances, seat)
    title = f"Battle {battle.id} · {'Advice' if advice else 'Odds'} on turn {view.turn}"
    shown = embed(title, advice, *_forecast(chances, names(battle)))
    return Card(embed=shown.set_footer(text=_accuracy(chances)))


def opening_of(battle: Battle) -> DuelState:
    entries = [(seat.side, Ship.of(seat.design)) for seat in battle.seats]
    return line_up(entries, Options.of(battle.options), battle.terms.damage)


def _mix(dilemma: Dilemma, seat: int) -> str:
    mix, worths = dilemma.mix(seat), dilemma.worth_of_orders(seat)
    shares = ", ".join(f"{choice.title()} {share:.0%}" for choice, share in mix.items())
    lead = f"**Mix your orders: {shares}.** Leave it to chance, and they cannot read you."
    if len(mix) == 1:
        lead = f"**{next(iter(mix)).title()}.** No bluff does better."
    figures = ", ".join(f"{choice.title()} {worth:z.2f}" for choice, worth in worths.items())
    return f"{lead}\nPoints against their best mix: {figures}."


def _advice(chances: Odds, seat: int) -> str:
    worth = chances.worth_of_orders(seat)
    fight, flee = worth["fight"], worth["flee"]
    figures = f"Against best play, Fight is worth {fight:z.2f} points and Flee {flee:z.2f}."
    if abs(flee - fight) >= POINTS_ERROR:
        return f"**{'Flee' if flee > fight else 'Fight'}.** {figures}"
    if max(fight, flee) >= _ALL_BUT_LOST:
        return f"**Either will do.** {figures}"
    if escape_chance(chances.position, seat):
        return f"**Flee.** The fight is all but lost, and running is your one slim hope. {figures}"
    return f"**You cannot get away, and the fight is all but lost.** {figures}"


def _forecast(chances: Odds, ships: Sequence[str]) -> list[str]:
    lines = [
        f"{ships[0]} wins: {percent(chances.a_wins)}",
        f"{ships[1]} wins: {percent(chances.b_wins)}",
        f"Both destroyed: {percent(chances.both_destroyed)}",
        f"Stalemate: {percent(chances.stalemate)}",
    ]
    plain_play = "both always Fight" if chances.position.gambits else "nobody flees"
    return [
        "\n".join([f"**If {plain_play}**", *lines, f"Expected to end on turn {chances.turns:.1f}"]),
        f"**If both play best**\n{ships[0]} {chances.a_points:z.2f} points, "
        f"{ships[1]} {4 - chances.a_points:z.2f}",
    ]


def _accuracy(chances: Odds) -> str:
    exactness = "estimated, to half a percentage point" if chances.error else "exact"
    error = MIXED_POINTS_ERROR if chances.position.gambits else POINTS_ERROR
    return f"Chances are {exactness}. Points are good to {error}."
