"""Wars without Discord."""

import secrets
from dataclasses import asdict
from typing import Annotated, cast, get_args

import typer

from starduel_bot.cli.files import AsJson, print_json
from starduel_rules.campaign.formats.war import USUAL_ROUNDS
from starduel_rules.core.spelling import Vocabulary, listed
from starduel_rules.games import GAMES, MAIN_GAME
from starduel_rules.war.galaxy import FEWEST_FACTIONS, MOST_FACTIONS
from starduel_rules.war.pacts import FEWEST_FACTIONS_FOR_PACTS
from starduel_rules.war.simulation import PlayerName, player, tally

app = typer.Typer(help="Wars.", no_args_is_help=True)


@app.command()
def simulate(
    factions: Annotated[
        str,
        typer.Option(
            help="A player for each: admiral, commander, cadet, random, loner or default."
        ),
    ] = "admiral,admiral,admiral,admiral",
    wars: Annotated[int, typer.Option(min=1, max=100_000)] = 100,
    seed: Annotated[str | None, typer.Option(help="The same text gives the same result.")] = None,
    rounds: Annotated[int, typer.Option(min=1, max=32)] = USUAL_ROUNDS,
    game: Annotated[str, typer.Option(help="duel or fleet.")] = MAIN_GAME.name,
    as_json: AsJson = False,
    pacts: Annotated[
        bool, typer.Option("--pacts", help="Let them sign pacts, and break them.")
    ] = False,
) -> None:
    """Play many wars between computer players, and count the winners."""
    try:
        rules = GAMES[Vocabulary("game", GAMES).spell(game)]
        names = list(map(Vocabulary("player", get_args(PlayerName)).spell, listed(factions)))
    except ValueError as error:
        raise typer.BadParameter(str(error)) from None
    if not FEWEST_FACTIONS <= len(names) <= MOST_FACTIONS:
        raise typer.BadParameter(f"a war has {FEWEST_FACTIONS} to {MOST_FACTIONS} factions.")
    if pacts and len(names) < FEWEST_FACTIONS_FOR_PACTS:
        raise typer.BadParameter(f"pacts need {FEWEST_FACTIONS_FOR_PACTS} factions or more.")
    seed = seed or secrets.token_hex(4)
    players = [player(cast(PlayerName, name), rules) for name in names]
    seeds = (f"{seed} {number}" for number in range(wars))
    found = tally(rules, players, seeds, rounds, pacts=pacts)
    if as_json:
        print_json(asdict(found))
        return
    for seat, (name, wins) in enumerate(zip(names, found.wins, strict=True), 1):
        print(f"Seat {seat}, {name}: {wins} wins")
    print(
        f"{wars - sum(found.wins)} were tied. The half-time leader won {found.half_leader_won:.0%}."
    )
    print(f"A faction fought {found.battles_per_faction_round:.2f} battles a round. Seed: {seed}")
