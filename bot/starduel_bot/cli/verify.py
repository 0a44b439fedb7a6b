"""Checking a battle's record."""

from pathlib import Path
from typing import Annotated

import typer

from starduel_bot.cli.files import read_file
from starduel_rules import records
from starduel_rules.core import endings
from starduel_rules.core.pieces import SIDES
from starduel_rules.core.refusal import Refusal, quoted
from starduel_rules.games import rules_of
from starduel_rules.war import record as war_record
from starduel_rules.war.names import FACTIONS
from starduel_rules.war.record import WarRecord

app = typer.Typer()


@app.command()
def verify(
    record: Annotated[Path, typer.Argument(help="A file from /battle export, or a war's.")],
    shown: Annotated[str | None, typer.Option("--hash", help="The hash on the first card.")] = None,
    vouched: Annotated[
        str | None, typer.Option("--fingerprint", help="The fingerprint on the last card.")
    ] = None,
) -> None:
    """Replay a battle's record, or a war's, from its seed, and check every step."""
    data = read_file(record, records.LARGEST_RECORD)
    if len(data) <= records.LARGEST_RECORD and (war := war_record.read_war_record(data)):
        _verify_war(war, shown)
        return
    battle = records.read_record(data)
    records.verify(battle, shown)
    fingerprint = records.fingerprint(battle.seed_hash, battle.steps, battle.outcome)
    if vouched is not None and vouched.strip().lower() != fingerprint:
        raise Refusal(
            "The steps replay, but the fingerprint is not the last card's. "
            "The record has been changed, or is of another battle."
        )
    print(f"Battle {battle.battle}: all {len(battle.steps)} steps replay as recorded.")
    print("{} Points: {}–{}.".format(_ending(battle), *battle.outcome.points))
    if vouched is not None:
        print("The last card vouches for it, so it is genuine. Only its names cannot be checked.")
    else:
        if battle.outcome in endings.ALL:
            print("That ending is not from the dice, so a replay cannot check it or when it came.")
        print("A replay cannot tell that the orders and names are those that the captains gave.")
        print(f"If its last card has a fingerprint, it should be this one: {fingerprint}")
    if shown is None:
        print(f"Its first card should show this hash: {battle.seed_hash}")
    _tell_of_reseeds(battle.reseeds, "step", "the battle's log")


def _verify_war(war: WarRecord, shown: str | None) -> None:
    war_record.verify(war, shown)
    scores = ", ".join(f"{FACTIONS[n].name} {points}" for n, points in enumerate(war.scores))
    print(f"War {quoted(war.name)}: all {len(war.rounds)} rounds replay as recorded. {scores}.")
    print("A replay cannot tell that the moves and orders are those that the players gave.")
    if any(war.corrections):
        print(f"Nor can it check what the game master added to the scores: {war.corrections}.")
    if shown is None:
        print(f"Its first round's card should show this hash: {war.seed_hash}")
    _tell_of_reseeds(war.reseeds, "round", "the war's channel")


def _tell_of_reseeds(reseeds: list[records.Reseed], unit: str, place: str) -> None:
    for reseed in reseeds:
        print(
            f"From {unit} {reseed.step} it has new dice, which only a restore from a backup "
            f"brings. Trust them only if {place} announces this hash: {reseed.seed_hash}"
        )


def _ending(battle: records.Record) -> str:
    # A record is anybody's file, and its names must not be able to write lines of their own here.
    a, b = (
        f"{quoted(next(seat.captain for seat in battle.seats if seat.side == side))} ({'AB'[side]})"
        for side in SIDES
    )
    rules = rules_of(battle.game, battle.rules_version)
    return endings.in_words(battle.outcome, a, b) or rules.verdict(battle.outcome.kind, a, b)
