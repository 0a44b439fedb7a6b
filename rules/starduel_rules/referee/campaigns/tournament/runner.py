"""A tournament's way of doing what any campaign does."""

from collections.abc import Sequence

from starduel_rules.core.ids import MemberId
from starduel_rules.referee.campaigns import enrolment, schedule
from starduel_rules.referee.campaigns.enrolment import RosterPick
from starduel_rules.referee.campaigns.runner import Runner
from starduel_rules.referee.campaigns.tournament import (
    computer_captains,
    fixtures,
    overruling,
    places,
    rounds,
)
from starduel_rules.referee.campaigns.verdict import Verdict
from starduel_rules.referee.desk import Asker
from starduel_rules.referee.upkeep.slow_work import SlowWork
from starduel_rules.store.campaign import Entrant
from starduel_rules.store.tournament import Tournament


class TournamentRunner(Runner[Tournament]):
    async def join(self, asker: Asker, names: Sequence[str]) -> RosterPick | None:
        """A player with just one design that fits needs no choice, and is in."""
        if not names:
            pick = await enrolment.pick(self._sitting.tx, asker, self._campaign)
            if pick.roster or len(pick.own) != 1:
                return pick
            names = [pick.own[0].name]
        await enrolment.join(self._sitting, asker, self._campaign, names)
        return None

    async def fill(self, wanted: int | None) -> int:
        return await computer_captains.fill(self._sitting, self._campaign, wanted)

    async def start(self, slow_work: SlowWork | None = None) -> None:
        await computer_captains.rearm(self._sitting, self._campaign)
        await rounds.start(self._sitting, self._campaign)

    async def overrule(self, verdict: Verdict) -> None:
        await overruling.overrule(self._sitting, self._campaign, verdict)

    async def recap(self) -> None:
        await schedule.recap(self._sitting, self._campaign)

    async def cut_short(self) -> None:
        for fixture in self._campaign.of_round():
            await fixtures.score_if_over(self._sitting, self._campaign, fixture)

    async def _drop_in_play(self, entrant: Entrant, by: MemberId | None) -> None:
        await places.drop(self._sitting, self._campaign, entrant, by)

    async def _substitute_in_play(self, old: Entrant, new: Asker) -> None:
        await places.substitute(self._sitting, self._campaign, old, new)

    async def _refuse_in_play(self, entrant: Entrant) -> None:
        await places.refuse(self._sitting, self._campaign, entrant)
