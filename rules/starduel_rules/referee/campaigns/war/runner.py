"""A war's way of doing what any campaign does."""

from collections.abc import Sequence

from starduel_rules.core.ids import MemberId
from starduel_rules.core.language import tr
from starduel_rules.core.refusal import Refusal
from starduel_rules.referee.campaigns import enrolment, schedule
from starduel_rules.referee.campaigns.enrolment import RosterPick
from starduel_rules.referee.campaigns.runner import Runner
from starduel_rules.referee.campaigns.verdict import Verdict
from starduel_rules.referee.campaigns.war import clashes, commanders, diplomacy, overruling, rounds
from starduel_rules.referee.desk import Asker
from starduel_rules.referee.upkeep.slow_work import SlowWork
from starduel_rules.store import wars
from starduel_rules.store.campaign import Entrant
from starduel_rules.store.war import WarCampaign


class WarRunner(Runner[WarCampaign]):
    async def join(self, asker: Asker, names: Sequence[str]) -> RosterPick | None:
        """Nobody needs a ship of their own, and a latecomer takes over the computer's."""
        sitting, campaign = self._sitting, self._campaign
        if campaign.started:
            await commanders.join_late(sitting, asker, campaign)
        elif names:
            await enrolment.join(sitting, asker, campaign, names)
        elif campaign.entrant_of(asker.user):
            return await enrolment.pick(sitting.tx, asker, campaign)
        else:
            await commanders.enlist(sitting, asker, campaign)
        return None

    async def fill(self, wanted: int | None) -> int:
        raise Refusal(tr("In a war the computer already takes every faction that nobody has."))

    async def start(self, slow_work: SlowWork | None = None) -> None:
        await rounds.start(self._sitting, self._campaign, slow_work)

    async def note_extension(self, seconds: int) -> None:
        sitting, campaign = self._sitting, self._campaign
        if campaign.state.closes_at:
            await wars.update(sitting.tx, campaign, closes_at=campaign.state.closes_at + seconds)
            await diplomacy.make_public(sitting, campaign)

    async def overrule(self, verdict: Verdict) -> None:
        await overruling.overrule(self._sitting, self._campaign, verdict)

    async def recap(self) -> None:
        sitting, campaign, seal = self._sitting, self._campaign, ""
        if campaign.started:
            seal = (await wars.secrets_of(sitting.tx, campaign)).newest_seal
        await schedule.recap(sitting, campaign, seal)

    async def cut_short(self) -> None:
        """They are then in the export. The map and the scores change only by whole rounds."""
        await clashes.score_finished(self._sitting, self._campaign)

    async def _drop_in_play(self, entrant: Entrant, by: MemberId | None) -> None:
        await commanders.drop(self._sitting, self._campaign, entrant, by)

    async def _substitute_in_play(self, old: Entrant, new: Asker) -> None:
        await commanders.substitute(self._sitting, self._campaign, old, new)

    async def _refuse_in_play(self, entrant: Entrant) -> None:
        await commanders.refuse(self._sitting, self._campaign, entrant)
