"""What the tactical computer says. Each card works out its odds, so draw it off the event loop."""

from collections.abc import Sequence

from starduel_cogs.battles.forecast import sampled_card
from starduel_cogs.battles.naming import names, side_name
from starduel_cogs.kit.card import Card, embed
from starduel_cogs.kit.text import bold, percent
from starduel_rules.core.language import number, tr
from starduel_rules.core.names import name_key
from starduel_rules.core.phrases import percentage
from starduel_rules.core.pieces import SIDES
from starduel_rules.duel import DuelState, Options, Ship
from starduel_rules.duel.gambits import order_name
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
        ships = [tr("{ship} (yours)", ship=ships[0]), tr("{ship} (theirs)", ship=ships[1])]
    first, second = (rating(ship, systems=options.systems) for ship in (own, enemy))
    warning = explain(own, enemy, chances)
    shown = embed(
        tr("Forecast"),
        tr(
            "{ship} (rated {rating}) vs {enemy} (rated {enemy_rating})",
            ship=ships[0],
            rating=number(first),
            enemy=ships[1],
            enemy_rating=number(second),
        ),
        f"⚠️ {warning}" if warning else "",
        *_forecast(chances, ships),
    )
    return Card(lead, shown.set_footer(text=_accuracy(chances)))


def position_card(battle: Battle, seat: int | None) -> Card:
    """With a seat, it is advice for that captain."""
    view = DuelState.of(battle.view)
    title = tr("Battle {battle} · Odds on turn {turn}", battle=battle.id, turn=view.turn)
    if len(battle.seats) > 2:
        sides = [side_name(battle, side) for side in SIDES]
        return sampled_card(simulated(view), sides, title)
    chances, advice = odds_from(view, opening_of(battle)), ""
    if seat is not None:
        advice = _mix(chances.dilemma, seat) if view.gambits else _advice(chances, seat)
        title = tr("Battle {battle} · Advice on turn {turn}", battle=battle.id, turn=view.turn)
    shown = embed(title, advice, *_forecast(chances, names(battle)))
    return Card(embed=shown.set_footer(text=_accuracy(chances)))


def opening_of(battle: Battle) -> DuelState:
    entries = [(seat.side, Ship.of(seat.design)) for seat in battle.seats]
    return line_up(entries, Options.of(battle.options), battle.terms.damage)


def write_points(points: float, places: int = 2) -> str:
    """A solver's zero can be a hair below it."""
    return number(max(0.0, points), places)


def _mix(dilemma: Dilemma, seat: int) -> str:
    mix, worths = dilemma.mix(seat), dilemma.worth_of_orders(seat)
    shares = ", ".join(f"{order_name(each)} {percentage(share)}" for each, share in mix.items())
    lead = tr(
        "**Mix your orders: {shares}.** Leave it to chance, and they cannot read you.",
        shares=shares,
    )
    if len(mix) == 1:
        lead = tr("**{order}.** No bluff does better.", order=order_name(next(iter(mix))))
    figures = ", ".join(f"{order_name(each)} {write_points(worths[each])}" for each in worths)
    return f"{lead}\n" + tr("Points against their best mix: {figures}.", figures=figures)


def _advice(chances: Odds, seat: int) -> str:
    worth = chances.worth_of_orders(seat)
    fight, flee = worth["fight"], worth["flee"]
    if abs(flee - fight) >= POINTS_ERROR:
        lead = f"**{order_name('flee' if flee > fight else 'fight')}.**"
    elif max(fight, flee) >= _ALL_BUT_LOST:
        lead = tr("**Either will do.**")
    elif escape_chance(chances.position, seat):
        lead = tr("**Flee.** The fight is all but lost, and running is your one slim hope.")
    else:
        lead = tr("**You cannot get away, and the fight is all but lost.**")
    figures = tr(
        "Against best play, Fight is worth {fight_points} points and Flee {flee_points}.",
        fight_points=write_points(fight),
        flee_points=write_points(flee),
    )
    return f"{lead} {figures}"


def _forecast(chances: Odds, ships: Sequence[str]) -> list[str]:
    plain_play = [
        tr("**If both always Fight**") if chances.position.gambits else tr("**If nobody flees**"),
        tr("{ship} wins: {chance}", ship=ships[0], chance=percent(chances.a_wins)),
        tr("{ship} wins: {chance}", ship=ships[1], chance=percent(chances.b_wins)),
        tr("Both destroyed: {chance}", chance=percent(chances.both_destroyed)),
        tr("Stalemate: {chance}", chance=percent(chances.stalemate)),
        tr("Expected to end on turn {turn}", turn=number(chances.turns, 1)),
    ]
    best_play = [
        tr("**If both play best**"),
        tr(
            "{ship} {points} points, {enemy} {enemy_points}",
            ship=ships[0],
            points=write_points(chances.a_points),
            enemy=ships[1],
            enemy_points=write_points(4 - chances.a_points),
        ),
    ]
    return ["\n".join(plain_play), "\n".join(best_play)]


def _accuracy(chances: Odds) -> str:
    error = number(MIXED_POINTS_ERROR if chances.position.gambits else POINTS_ERROR, 2)
    if chances.error:
        return tr(
            "Chances are estimated, to half a percentage point. Points are good to {margin}.",
            margin=error,
        )
    return tr("Chances are exact. Points are good to {margin}.", margin=error)
