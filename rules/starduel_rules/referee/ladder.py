"""The ladder: who is best in a server."""

from dataclasses import dataclass, replace

from openskill.models import PlackettLuce

from starduel_rules.core.ruleset import SIDES
from starduel_rules.referee.desk import Asker, Subject
from starduel_rules.store import ladder
from starduel_rules.store.battle import Battle
from starduel_rules.store.database import Transaction
from starduel_rules.store.ladder import Rung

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


async def rate(tx: Transaction, battle: Battle) -> None:
    """Only a scored battle between people, under an ordinary cap, counts."""
    terms, outcome = battle.terms, battle.outcome
    seats = [[s for s in battle.seats if s.side == side and s.captain] for side in SIDES]
    if not outcome or not sum(outcome.points) or terms.cap_lifted or not all(seats):
        return
    known = {u: await ladder.of_player(tx, battle.server, terms.game, u) for u in battle.captains}

    def rungs(side: int, *, designs: bool) -> list[Rung]:
        keys = {(s.captain or 0, s.design.name * designs): s.captain_name for s in seats[side]}
        column = "drawn" if outcome.winner is None else ("lost", "won")[outcome.winner == side]
        old = (known[user].get(key, Rung(user, key, "")) for user, key in keys)
        return [
            replace(rung, name=name, **{column: getattr(rung, column) + 1})
            for rung, name in zip(old, keys.values(), strict=True)
        ]

    teams = [rungs(side, designs=False) for side in SIDES]
    rated = _MODEL.rate(
        [[_MODEL.rating(rung.mu, rung.sigma) for rung in team] for team in teams],
        ranks=[-points for points in outcome.points],
    )
    captains = [
        replace(rung, mu=new.mu, sigma=new.sigma)
        for team, ratings in zip(teams, rated, strict=True)
        for rung, new in zip(team, ratings, strict=True)
    ]
    designs = [rung for side in SIDES for rung in rungs(side, designs=True)]
    await ladder.save(tx, battle.server, terms.game, captains + designs)
