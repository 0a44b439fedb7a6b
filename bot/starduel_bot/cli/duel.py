"""The Duel without Discord."""

import secrets
from collections.abc import Callable, Sequence
from itertools import chain
from pathlib import Path
from statistics import fmean, median_low, pstdev
from typing import Annotated

import typer

from starduel_bot.cli.files import AsJson, design_named, print_json, read_file, remarked
from starduel_rules.core.dice import Dice, SeededDice
from starduel_rules.core.refusal import Refusal
from starduel_rules.core.sheets import LARGEST_FILE
from starduel_rules.duel import DUEL, Options, Order, Ship, odds
from starduel_rules.duel.fittings import write_weapons
from starduel_rules.duel.rating import rating
from starduel_rules.duel.shipfile import read_ship_file, read_ships
from starduel_rules.duel.simulation import PlayerName, play_out, player
from starduel_rules.duel.state import FEWEST_TURNS, MOST_TURNS, USUAL_TURNS
from starduel_rules.duel.stock import tier_of, tiers
from starduel_rules.duel.tactics.explain import explain
from starduel_rules.duel.turn import line_up

app = typer.Typer()

ShipArgument = Annotated[str, typer.Argument(help="A ship file, or a built-in ship's name.")]
Attrition = Annotated[bool, typer.Option("--attrition", help="Play with the Attrition rule.")]
Systems = Annotated[bool, typer.Option("--systems", help="Play with the Systems rule.")]
Gambits = Annotated[bool, typer.Option("--gambits", help="Play with our Gambits rule.")]
Turns = Annotated[int, typer.Option(min=FEWEST_TURNS, max=MOST_TURNS, help="The turn limit.")]
Orders = Annotated[
    str,
    typer.Option(help="One a turn, as in fight,flee or overload,evade,fight. The last repeats."),
]


class TypedRolls:
    """Dice that give the 2d6 totals typed on the command line."""

    def __init__(self, typed: str) -> None:
        totals = [total.strip() for total in typed.split(",")]
        if not set(totals) <= {str(total) for total in range(2, 13)}:
            raise typer.BadParameter("give totals from 2 to 12, as in 8,5,9.", param_hint="--rolls")
        self._faces = iter([face for t in map(int, totals) for face in (t - t // 2, t // 2)])

    def roll(self, sides: int) -> int:
        if face := next(self._faces, None):
            return face
        raise Refusal("The battle needs more rolls than --rolls gives. Add some, or use --seed.")


@app.command()
def fight(
    a: ShipArgument,
    b: ShipArgument,
    seed: Annotated[str | None, typer.Option(help="The same text rolls the same dice.")] = None,
    rolls: Annotated[str | None, typer.Option(help="2d6 totals: A, B, then any flee roll.")] = None,
    a_orders: Orders = "fight",
    b_orders: Orders = "fight",
    attrition: Attrition = False,
    systems: Systems = False,
    turns: Turns = USUAL_TURNS,
    as_json: AsJson = False,
    gambits: Gambits = False,
) -> None:
    """Fight one duel and narrate it."""
    if seed is not None and rolls is not None:
        raise typer.BadParameter("give --seed or --rolls, not both.")
    seed = secrets.token_hex(4) if seed is None else seed
    dice = _dice(seed, rolls)
    plans = _orders(a_orders), _orders(b_orders)
    first, second = ship_named(a), ship_named(b)
    options = Options(attrition=attrition, systems=systems, turns=turns, gambits=gambits)

    steps = [DUEL.start([(0, first), (1, second)], options, dice(0))]
    while (outcome := steps[-1].outcome) is None:
        state = steps[-1].state
        orders = {seat: plan[min(state.turn, len(plan)) - 1] for seat, plan in enumerate(plans)}
        for seat, order in orders.items():
            if order.choice not in state.ships[seat].choices:
                lack = "has no battery left" if gambits else "needs --gambits"
                raise Refusal(
                    f"On turn {state.turn}, {'AB'[seat]} {lack} for {order.choice}. "
                    "The last order repeats, so end a list with fight."
                )
        steps.append(DUEL.resolve(state, orders, dice(len(steps))))

    state = steps[-1].state
    if as_json:
        ships = {
            key: {"defense": s.defense, "max_defense": s.max_defense, "offense": s.offense[enemy]}
            for key, s, enemy in zip("ab", state.ships, (1, 0), strict=True)
        }
        print_json({"outcome": outcome.kind, "turns": state.turn, **ships})
        return
    names = [first.name, second.name]
    if first.name == second.name:
        names = [f"{first.name} (A)", f"{second.name} (B)"]
    for number, lines in DUEL.chronicle([(s.events, s.state) for s in steps], names).items():
        print(f"Turn {number}", *lines, "", sep="\n")
    print("{} Points: {}–{}.".format(DUEL.verdict(outcome.kind, *names), *outcome.points))
    if rolls is None:
        print(f"Seed: {seed}")


@app.command(name="odds")
def odds_command(
    a: ShipArgument,
    b: ShipArgument,
    attrition: Attrition = False,
    systems: Systems = False,
    turns: Turns = USUAL_TURNS,
    as_json: AsJson = False,
    gambits: Gambits = False,
) -> None:
    """The odds of a duel."""
    first, second = ship_named(a), ship_named(b)
    chances = odds(
        first, second, attrition=attrition, systems=systems, turns=turns, gambits=gambits
    )
    if as_json:
        keys = ("a_wins", "b_wins", "both_destroyed", "stalemate", "turns", "error", "a_points")
        print_json({key: getattr(chances, key) for key in keys})
        return
    plain_play = "both always Fight" if gambits else "nobody flees"
    print(f"If {plain_play} ({'estimated, to half a point' if chances.error else 'exact'}):")
    print(f"  {chances.a_wins:7.2%}  {first.name} wins")
    print(f"  {chances.b_wins:7.2%}  {second.name} wins")
    print(f"  {chances.both_destroyed:7.2%}  both are destroyed")
    print(f"  {chances.stalemate:7.2%}  stalemate")
    print(f"  It is expected to last {chances.turns:.1f} turns.")
    print(f"If both play best: {chances.a_points:z.2f} points to {4 - chances.a_points:z.2f}.")
    if warning := explain(first, second, chances):
        print(f"To {first.name}'s captain: {warning}")


@app.command()
def simulate(
    first: Annotated[
        str, typer.Argument(metavar="A", help="A ship file, or a built-in ship's name.")
    ],
    second: Annotated[str, typer.Argument(metavar="B", help="Its opponent.")],
    a: Annotated[
        PlayerName, typer.Option("--a", case_sensitive=False, help="Who flies A.")
    ] = "admiral",
    b: Annotated[
        PlayerName, typer.Option("--b", case_sensitive=False, help="Who flies B.")
    ] = "admiral",
    battles: Annotated[int, typer.Option(min=1, max=100_000, help="How many to play.")] = 1000,
    seed: Annotated[str | None, typer.Option(help="The same text rolls the same dice.")] = None,
    attrition: Attrition = False,
    systems: Systems = False,
    gambits: Gambits = False,
    turns: Turns = USUAL_TURNS,
    as_json: AsJson = False,
) -> None:
    """Play many duels between computer players."""
    options = Options(attrition=attrition, systems=systems, turns=turns, gambits=gambits)
    opening = line_up([(0, ship_named(first)), (1, ship_named(second))], options)
    opening = opening.but(keeps_last_orders="reader" in {a, b})
    players = player(a, opening, 0), player(b, opening, 1)
    seed = secrets.token_hex(4) if seed is None else seed
    played = [play_out(opening, players, SeededDice(seed, number)) for number in range(battles)]
    points = [outcome.points[0] for outcome, _ in played]
    mean, error = fmean(points), 2 * pstdev(points) / battles**0.5
    length = median_low(turn for _, turn in played)
    if as_json:
        print_json({"a_points": mean, "median_turns": length, "battles": battles, "error": error})
        return
    print(f"A ({a}) scores {mean:.2f} ± {error:.2f} points a battle, and B ({b}) the rest.")
    print(f"The median battle ends on turn {length}. Seed: {seed}")


@app.command()
def ships(
    file: Annotated[Path | None, typer.Argument(help="A JSON or CSV ship file.")] = None,
    as_json: AsJson = False,
) -> None:
    """Check and list a file's ships, or the stock ships."""
    listed: Sequence[Ship] = [*chain(*tiers().values())]
    if file:
        listed = remarked(read_ship_file(read_file(file, LARGEST_FILE)))
    if as_json:
        print_json([_ship_row(ship, with_tier=not file) for ship in listed])
        return
    # Only here, as a running bot would otherwise hold 3 MiB of it.
    from rich.console import Console
    from rich.table import Table

    table = Table("Name", "Rating", "Defense", "Weapons", box=None)
    if not file:
        table.add_column("Tier")
    for ship in listed:
        cells = ship.name, f"{rating(ship):,}", f"{ship.max_defense:,}", write_weapons(ship.weapons)
        if file:
            table.add_row(*cells)
        else:
            table.add_row(*cells, tier_of(ship))
    Console(markup=False, emoji=False).print(table)


def _ship_row(ship: Ship, *, with_tier: bool) -> dict[str, object]:
    row = ship.model_dump() | {"max_defense": ship.max_defense, "rating": rating(ship)}
    return row | {"tier": tier_of(ship)} if with_tier else row


def ship_named(argument: str) -> Ship:
    return design_named(argument, DUEL, read_ships)


def _dice(seed: str, rolls: str | None) -> Callable[[int], Dice]:
    typed = None if rolls is None else TypedRolls(rolls)
    return lambda step: typed or SeededDice(seed, step)


def _orders(typed: str) -> list[Order]:
    try:
        return [Order.checked(choice=word.strip().lower()) for word in typed.split(",")]
    except Refusal:
        raise typer.BadParameter(
            "orders are fight or flee, and with --gambits overload or evade, as in fight,flee."
        ) from None
