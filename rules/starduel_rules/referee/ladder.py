"""The ladder: who is best in a server."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from openskill.models import PlackettLuce

from starduel_rules.core.pieces import SIDES, Result, Side
from starduel_rules.referee.desk import Asker, Sitting, Subject
from starduel_rules.store import ladder
from starduel_rules.store.battle import Battle
from starduel_rules.store.database import Transaction
from starduel_rules.store.ladder import OWN, Rung

RUNGS_A_PAGE = 15

_MODEL = PlackettLuce()


@dataclass(frozen=True)
class LadderPage:
    captains: list[Rung]
    """One more than a page, if there is another."""
    designs: list[Rung]
    own: dict[str, Rung]


class Ladder(Subject):
    async def page(self, asker: Asker, game: str, page: int) -> LadderPage:
        server = asker.server
        async with self._desk.reading() as tx:
            return LadderPage(
                await ladder.top_captains(tx, server, game, RUNGS_A_PAGE + 1, RUNGS_A_PAGE * page),
                await ladder.top_designs(tx, server, game, 5),
                await ladder.of_player(tx, server, game, asker.user),
            )


async def rate(sitting: Sitting, battle: Battle) -> None:
    """Moves the captains' ratings, and adds the result to their records and their designs'."""
    outcome = battle.outcome
    if outcome is None or not outcome.is_scored or not battle.origin.is_rated:
        return
    teams = [await _team(sitting.tx, battle, side, outcome.result_for(side)) for side in SIDES]
    # A side with no captain on it, such as the computer's, is nobody to be measured against.
    if not all(team.captains for team in teams):
        return
    ratings = _MODEL.rate(
        [[_MODEL.rating(rung.mu, rung.sigma) for rung in team.captains] for team in teams],
        ranks=[-points for points in outcome.points],
    )
    rungs = []
    for team, new in zip(teams, ratings, strict=True):
        for rung, rating in zip(team.captains, new, strict=True):
            rungs.append(replace(rung, mu=rating.mu, sigma=rating.sigma))
        rungs += team.designs
    await ladder.save(sitting.tx, battle.server, battle.terms.game, rungs)


class _Team(NamedTuple):
    captains: list[Rung]
    designs: list[Rung]


async def _team(tx: Transaction, battle: Battle, side: Side, result: Result) -> _Team:
    """A side's rungs with the result added: once each, however many seats they fill."""
    team = _Team([], [])
    for captain in battle.captains:
        seats = battle.seats_of(captain)
        if seats[0].side != side:
            continue
        stored = await ladder.of_player(tx, battle.server, battle.terms.game, captain)
        name = seats[-1].captain_name
        rungs = {
            design: replace(stored.get(design, Rung(captain, design, name)), name=name)
            for design in (OWN, *(seat.design.name for seat in seats))
        }
        team.captains.append(rungs.pop(OWN).after(result))
        team.designs.extend(rung.after(result) for rung in rungs.values())
    return team
