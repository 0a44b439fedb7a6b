"""How a campaign is run. A tournament pairs its entrants, and a war lets their moves decide."""

from collections.abc import Sequence
from dataclasses import replace
from math import inf

from starduel_rules.core.ids import MemberId
from starduel_rules.core.refusal import Refusal
from starduel_rules.referee.campaigns import enrolment, overruling, schedule
from starduel_rules.referee.campaigns.enrolment import RosterPick
from starduel_rules.referee.campaigns.overruling import Verdict
from starduel_rules.referee.campaigns.tournament import computer_captains, places
from starduel_rules.referee.campaigns.war import commanders, rounds
from starduel_rules.referee.desk import Asker, RetriedSitting, Sitting
from starduel_rules.skill import Skill
from starduel_rules.store import battles, campaigns, ladder
from starduel_rules.store.campaign import Campaign, Entrant
from starduel_rules.store.war import WarCampaign


class Tournament:
    def __init__(self, sitting: Sitting, campaign: Campaign) -> None:
        self._sitting, self._campaign = sitting, campaign

    async def join(self, asker: Asker, names: Sequence[str]) -> RosterPick | None:
        """With no names it gives a choice, but a player with just one design that fits is in."""
        if not names:
            pick = await enrolment.pick(self._sitting.tx, asker, self._campaign)
            if pick.roster or len(pick.own) != 1:
                return pick
            names = [pick.own[0].name]
        await enrolment.join(self._sitting, asker, self._campaign, names)
        return None

    async def fill(self, wanted: int | None) -> int:
        return await computer_captains.fill(self._sitting, self._campaign, wanted)

    async def start(self) -> None:
        await computer_captains.rearm(self._sitting, self._campaign)
        if self._campaign.format.is_seeded:
            await self._seed()
        await schedule.open_round(self._sitting, self._campaign)

    async def drop(self, entrant: Entrant, by: MemberId | None) -> None:
        await places.drop(self._sitting, self._campaign, entrant, by)

    async def substitute(self, old: Entrant, new: Asker) -> None:
        await places.substitute(self._sitting, self._campaign, old, new)

    async def refuse(self, entrant: Entrant) -> None:
        await places.refuse(self._sitting, self._campaign, entrant)

    async def overrule(self, verdict: Verdict) -> None:
        await overruling.in_tournament(self._sitting, self._campaign, verdict)

    async def cut_short(self) -> None:
        """Counts this round's battles that have finished, but that no tally has reached."""
        tx, campaign = self._sitting.tx, self._campaign
        for fixture in campaign.of_round():
            if fixture.points or not fixture.battle:
                continue
            if outcome := await battles.outcome_of(tx, fixture.battle):
                scored = replace(fixture, points=outcome.points)
                await campaigns.save_fixtures(tx, campaign, [scored])

    async def _seed(self) -> None:
        """Equal ratings go in the order of joining, and computers come last."""
        tx, campaign = self._sitting.tx, self._campaign
        ratings = {}
        for each in campaign.entrants.values():
            if each.player:
                game = campaign.charter.terms.game
                rungs = await ladder.of_player(tx, campaign.server, game, each.player)
                ratings[each.place] = (rungs[ladder.OWN] if rungs else Skill()).rating
        best_first = sorted(campaign.holders(), key=lambda place: -ratings.get(place, -inf))
        await campaigns.update(tx, campaign, seeds=tuple(best_first))


class WarSignUp(Tournament):
    """Until it starts, a war differs only in that nobody needs a ship."""

    async def fill(self, wanted: int | None) -> int:
        raise Refusal("In a war the computer already takes every faction that nobody has.")

    async def join(self, asker: Asker, names: Sequence[str]) -> RosterPick | None:
        if names:
            return await super().join(asker, names)
        if self._campaign.entrant_of(asker.user):
            return await enrolment.pick(self._sitting.tx, asker, self._campaign)
        await commanders.sign_up(self._sitting, asker, WarCampaign.of(self._campaign))
        return None

    async def start(self) -> None:
        await rounds.start(self._sitting, WarCampaign.of(self._campaign))


class Warfare(WarSignUp):
    _campaign: WarCampaign

    async def join(self, asker: Asker, names: Sequence[str]) -> None:
        await commanders.join_late(self._sitting, asker, self._campaign)

    async def drop(self, entrant: Entrant, by: MemberId | None) -> None:
        if entrant.may_refuse and by is None:
            await self.refuse(entrant)
        else:
            await commanders.drop(self._sitting, self._campaign, entrant, by)

    async def substitute(self, old: Entrant, new: Asker) -> None:
        await commanders.substitute(self._sitting, self._campaign, old, new)

    async def refuse(self, entrant: Entrant) -> None:
        await commanders.refuse(self._sitting, self._campaign, entrant)

    async def overrule(self, verdict: Verdict) -> None:
        await overruling.in_war(self._sitting, self._campaign, verdict)

    async def cut_short(self) -> None:
        """A war is scored by the whole round, so one that is half fought counts for nothing."""


def runner_of(sitting: Sitting, campaign: Campaign) -> Tournament:
    if not isinstance(campaign, WarCampaign):
        return Tournament(sitting, campaign)
    return Warfare(sitting, campaign) if campaign.started else WarSignUp(sitting, campaign)


async def move_on(sitting: RetriedSitting, campaign: Campaign) -> None:
    if isinstance(campaign, WarCampaign) and campaign.started:
        await commanders.give_commands(sitting, campaign)
        await rounds.move_on(sitting, campaign)
    else:
        await schedule.move_on(sitting, campaign)
