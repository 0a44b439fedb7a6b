"""The ladder: who is best in a server."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain, product
from typing import NamedTuple

from starduel_rules import skill
from starduel_rules.core.durations import DAY
from starduel_rules.core.ids import ServerId
from starduel_rules.core.pieces import SIDES, Outcome, Result, Side
from starduel_rules.origins.origin import Unrated
from starduel_rules.referee.desk import Asker, Sitting, Subject
from starduel_rules.store import battles, ladder, seasons, servers
from starduel_rules.store.battle import Battle, Rated
from starduel_rules.store.database import Transaction
from starduel_rules.store.ladder import OWN, Rung
from starduel_rules.store.seasons import Season, SeasonRung

RUNGS_A_PAGE = 15

MEETINGS_REMEMBERED_DAYS = 30
IDLE_DAYS = 30
"""Whoever has not played for so long is left out, until they play again."""
_SEASONS_LEADERS = 3


@dataclass(frozen=True)
class LadderPage:
    captains: list[Rung]
    """One more than a page, if there is another."""
    designs: list[Rung]
    own: dict[str, Rung]
    is_idle: bool = False
    """Whether the asker is left out."""
    season: Season | None = None
    """None if the server has turned them off."""
    leaders: Sequence[SeasonRung] = ()


class Ladder(Subject):
    async def page(self, asker: Asker, game: str, page: int) -> LadderPage:
        server, now = asker.server, self._desk.now()
        since, skip = now - IDLE_DAYS * DAY, RUNGS_A_PAGE * page
        async with self._desk.reading() as tx:
            season = await _season(tx, server, now)
            return LadderPage(
                await ladder.top_captains(tx, server, game, since, RUNGS_A_PAGE + 1, skip),
                await ladder.top_designs(tx, server, game, since, 5),
                await ladder.of_player(tx, server, game, asker.user),
                not await ladder.has_played_since(tx, server, game, asker.user, since),
                season,
                await seasons.leaders(tx, server, season, game, _SEASONS_LEADERS) if season else (),
            )


async def note_play(sitting: Sitting, battle: Battle) -> None:
    """Any battle against a person counts as playing, whether or not it is rated."""
    if battle.is_between_people:
        await ladder.note_played(
            sitting.tx, battle.server, battle.terms.game, battle.captains, sitting.now
        )


async def rate(sitting: Sitting, battle: Battle) -> None:
    """Moves the captains' ratings, and adds the result to their records and their designs'."""
    tx, outcome = sitting.tx, battle.outcome
    assert outcome is not None
    if why_not := unrated(battle) or _unrated_ending(battle, outcome):
        await battles.set_rated(tx, battle, Rated(why_not=why_not))
        return
    teams = [await _team(tx, battle, side, outcome.result_for(side)) for side in SIDES]
    since = sitting.now - MEETINGS_REMEMBERED_DAYS * DAY
    met = [
        await ladder.meetings(tx, battle.server, battle.terms.game, (a.player, b.player), since)
        for a, b in product(teams[0].captains, teams[1].captains)
    ]
    # A battle that began before worths were kept was taken to be even.
    worth = 2.0 if battle.terms.worth is None else battle.terms.worth
    skills = skill.after(
        [[r.skill for r in team.captains] for team in teams], worth, outcome, max(met)
    )
    rungs, changes = [], {}
    for team, new_skills in zip(teams, skills, strict=True):
        for rung, new in zip(team.captains, new_skills, strict=True):
            rungs.append(replace(rung, mu=new.mu, sigma=new.sigma))
            changes[battle.seats_of(rung.player)[0].number] = new.rating - rung.rating
        rungs += team.designs
    await ladder.save(tx, battle.server, battle.terms.game, rungs)
    await battles.set_rated(tx, battle, Rated(changes=changes, earlier_meetings=max(met)))
    await _rate_in_season(sitting, battle, teams, worth, max(met))


async def _rate_in_season(
    sitting: Sitting, battle: Battle, teams: Sequence["_Team"], worth: float, earlier_meetings: int
) -> None:
    assert battle.outcome is not None
    if (season := await _season(sitting.tx, battle.server, sitting.now)) is None:
        return
    where = sitting.tx, battle.server, season, battle.terms.game
    sides = [
        [
            await seasons.of_player(*where, each.player) or SeasonRung(each.player, each.name)
            for each in team.captains
        ]
        for team in teams
    ]
    before = [[rung.skill for rung in side] for side in sides]
    after = skill.after(before, worth, battle.outcome, earlier_meetings)
    rungs = [
        replace(rung, mu=new.mu, sigma=new.sigma, battles=rung.battles + 1)
        for rung, new in zip(chain(*sides), chain(*after), strict=True)
    ]
    await seasons.save(*where, rungs)


async def _season(tx: Transaction, server: ServerId, now: int) -> Season | None:
    return None if (await servers.settings(tx, server)).seasons_off_since else Season.at(now)


def unrated(battle: Battle) -> Unrated | None:
    """Why it cannot count, as far as that is known when it begins."""
    if why_not := battle.origin.unrated:
        return why_not
    if not battle.is_between_people:
        return "alone"
    return "lopsided" if battle.outmatched is not None else None


def _unrated_ending(battle: Battle, outcome: Outcome) -> Unrated | None:
    if not outcome.is_scored:
        return "no_result"
    if not all(seat.is_captains_own for seat in battle.seats):
        return "substitute"
    acts = {each.act for each in battle.acts}
    if "dropped" in acts:
        return "dropped"
    if "played_out" in acts and any(seat.captain and seat.silent for seat in battle.seats):
        return "absent"
    return "not_fought" if outcome.winner is None and not _was_fought_out(battle) else None


def _was_fought_out(battle: Battle) -> bool:
    """Whether a side was wiped out, or time ran out on a battle in which somebody was hurt."""
    view = battle.position
    left = [battle.rules.strength(view, side)[0] for side in SIDES]
    brought = [battle.opening_strength(side)[0] for side in SIDES]
    return not all(left) or (view.turn == view.last_turn and left != brought)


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
