"""Fleet Captain without Discord."""

import secrets
from collections import Counter
from pathlib import Path
from statistics import median
from typing import Annotated

import typer

from starduel_bot.cli.files import AsJson, design_named, print_json, read_file, remarked
from starduel_cogs.games.fleet.pictures import replay
from starduel_cogs.kit.billing import Billing
from starduel_rules.core.dice import seal
from starduel_rules.core.refusal import Refusal
from starduel_rules.core.sheets import LARGEST_FILE
from starduel_rules.fleet import FLEET, Fleet, FleetOptions, attack, narration, simulation
from starduel_rules.fleet.christening import ship_names
from starduel_rules.fleet.fleetfile import read_fleet_file, read_fleets
from starduel_rules.fleet.missions import MISSIONS
from starduel_rules.fleet.simulation import PLAYERS, PlayerName
from starduel_rules.fleet.state import MissionName

app = typer.Typer(help="Fleet Captain.", no_args_is_help=True)

Player = Annotated[PlayerName, typer.Option(case_sensitive=False)]
FleetName = Annotated[str | None, typer.Option(help="A fleet file, or a stock fleet's name.")]
Seed = Annotated[str | None, typer.Option(help="The same text gives the same result.")]
MissionOption = Annotated[MissionName, typer.Option(case_sensitive=False)]
Rules = Annotated[
    list[str] | None,
    typer.Option("--rule", help="stabilize, damage-control, ramming, doom-ramming or armor."),
]


@app.command()
def shot(
    attack_die: Annotated[str, typer.Argument(help="Such as d20.")],
    shield_die: Annotated[str, typer.Argument(help="Such as d12.")],
    as_json: AsJson = False,
) -> None:
    """The exact chance of each amount of damage from one shot."""
    dice = _die(attack_die), _die(shield_die)
    chances, mean = attack.distribution(*dice), attack.mean_damage(*dice)
    if as_json:
        print_json({"mean": mean, "distribution": {n: float(p) for n, p in chances.items()}})
        return
    print(f"Mean damage: {mean:.4g}")
    for amount, chance in chances.items():
        print(f"{amount:>3} {float(chance):7.2%} {'#' * round(60 * chance)}")


@app.command()
def simulate(
    battles: Annotated[int, typer.Option(min=1, max=1_000_000)] = 300,
    a: Player = "admiral",
    b: Player = "admiral",
    a_fleet: FleetName = None,
    b_fleet: FleetName = None,
    rules: Rules = None,
    seed: Seed = None,
    as_json: AsJson = False,
    mission: MissionOption = "melee",
) -> None:
    """Play many battles between computer players, and count the results."""
    # Only here, as a running bot would otherwise hold 3 MiB of it.
    from rich.console import Console
    from rich.progress import track

    fleets, options, seed = (
        _fleets(a_fleet, b_fleet),
        _options(rules, mission),
        seed or secrets.token_hex(4),
    )
    winners: Counter[int | None] = Counter()
    turns, console = [], Console(stderr=True)
    for number in track(
        range(battles), "Fighting", console=console, disable=not console.is_terminal
    ):
        *_, last = simulation.simulate(
            fleets, [PLAYERS[a], PLAYERS[b]], options, f"{seed} {number}"
        )
        assert last.outcome is not None
        winners[last.outcome.winner] += 1
        turns.append(last.state.turn)
    counts = {"a_wins": winners[0], "b_wins": winners[1], "draws": winners[None]}
    if as_json:
        print_json(counts | {"median_turns": median(turns)})
        return
    print(f"A, {fleets[0].name} under the {a}: {winners[0]} wins")
    print(f"B, {fleets[1].name} under the {b}: {winners[1]} wins")
    print(f"{winners[None]} draws. The median battle lasted {median(turns):g} turns. Seed: {seed}")


@app.command()
def watch(
    a: Player = "admiral",
    b: Player = "admiral",
    a_fleet: FleetName = None,
    b_fleet: FleetName = None,
    rules: Rules = None,
    seed: Seed = None,
    full: Annotated[bool, typer.Option("--full", help="Show every card and die.")] = False,
    gif: Annotated[Path | None, typer.Option("--replay", help="Save an animated GIF.")] = None,
    mission: MissionOption = "melee",
) -> None:
    """Narrate one battle between computer players."""
    fleets, seed = _fleets(a_fleet, b_fleet), seed or secrets.token_hex(4)
    steps = simulation.simulate(fleets, [PLAYERS[a], PLAYERS[b]], _options(rules, mission), seed)
    turns, names = [(step.events, step.state) for step in steps], "AB"
    ships = ship_names(fleets, steps[0].state, seal(seed))
    for number, lines in FLEET.chronicle(turns, names).items():
        print(
            f"Turn {number}",
            *(lines if full else narration.account(*turns[number], ships)),
            "",
            sep="\n",
        )
    assert steps[-1].outcome is not None
    sides = (f"{fleet.name} ({letter})" for fleet, letter in zip(fleets, names, strict=True))
    print(FLEET.verdict(steps[-1].outcome.kind, *sides), f"Seed: {seed}")
    if gif:
        try:
            gif.write_bytes(replay(turns, [Billing(fleet.name) for fleet in fleets]))
        except OSError as error:
            raise Refusal(f"Cannot write {gif}: {error.strerror}.") from None


@app.command()
def missions(as_json: AsJson = False) -> None:
    """List what --mission takes."""
    if as_json:
        print_json([{"name": n, "about": m.hint, "rules": m.rules} for n, m in MISSIONS.items()])
        return
    for name, mission in MISSIONS.items():
        print(f"{name}: {mission.hint}", *mission.rules, sep="\n  ")


@app.command(name="list")
def list_(
    file: Annotated[Path | None, typer.Argument(help="A JSON or CSV fleet file.")] = None,
    as_json: AsJson = False,
) -> None:
    """Check and list a file's fleets, or the stock fleets."""
    fleets = remarked(read_fleet_file(read_file(file, LARGEST_FILE))) if file else FLEET.stock()
    if as_json:
        print_json([fleet.model_dump() | {"cost": sum(fleet.costs())} for fleet in fleets])
        return
    for fleet in fleets:
        ships = ", ".join(f"{ship.size} {ship.hull}" for ship in fleet.ships)
        print(f"{fleet.name} ({sum(fleet.costs())} points): {ships}")


def _die(typed: str) -> int:
    sides = typed.strip().lower().removeprefix("1d").removeprefix("d")
    if sides not in map(str, attack.DICE):
        raise typer.BadParameter(f"the dice are {', '.join(f'd{die}' for die in attack.DICE)}.")
    return int(sides)


def _fleets(first: str | None, second: str | None) -> list[Fleet]:
    return [design_named(n, FLEET, read_fleets) if n else FLEET.stock()[0] for n in (first, second)]


def _options(rules: list[str] | None, mission: MissionName) -> FleetOptions:
    return FLEET.read_options(",".join(rules or ())).but(mission=mission)
