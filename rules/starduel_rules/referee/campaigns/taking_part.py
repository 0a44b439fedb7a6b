"""What players do in a campaign."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from starduel_rules.campaign.carry_over import Plan
from starduel_rules.core.ids import CampaignId
from starduel_rules.core.language import tr
from starduel_rules.core.refusal import Refusal, quoted
from starduel_rules.referee.campaigns import enrolment, schedule
from starduel_rules.referee.campaigns.enrolment import RosterPick
from starduel_rules.referee.campaigns.lookup import Which, entrant_in, find, live_battles
from starduel_rules.referee.campaigns.runners import runner_of
from starduel_rules.referee.desk import Asker, Subject
from starduel_rules.store import campaigns
from starduel_rules.store.battle import Battle
from starduel_rules.store.campaign import Campaign, Entrant, Stage
from starduel_rules.store.database import Transaction
from starduel_rules.store.tournament import Tournament

__all__ = ["Campaigns", "Muster", "RosterPick", "Which"]


@dataclass(frozen=True)
class Muster:
    """For the entrant's eyes only."""

    campaign: Tournament
    entrant: Entrant
    plan: Plan


class Campaigns(Subject):
    async def listing(self, asker: Asker) -> list[tuple[CampaignId, str, Stage]]:
        async with self._desk.reading() as tx:
            return await campaigns.listing(tx, asker.server)

    async def look(self, asker: Asker, which: Which, likely: Stage | None = None) -> Campaign:
        async with self._desk.reading() as tx:
            return await find(tx, asker, which, likely)

    async def board(self, asker: Asker, which: Which) -> tuple[Campaign, list[Battle]]:
        async with self._desk.reading() as tx:
            campaign = await find(tx, asker, which)
            return campaign, await live_battles(tx, campaign)

    async def join(self, asker: Asker, which: Which, names: Sequence[str]) -> Campaign | RosterPick:
        """With no names, the player may be given a choice first."""
        async with self._desk.sitting() as sitting:
            campaign = await find(sitting.tx, asker, which, "signup")
            if campaign.charter.solo and asker.user != campaign.master:
                raise Refusal(tr("That war is for one player. Start your own from /play."))
            return await runner_of(sitting, campaign).join(asker, names) or campaign

    async def change_roster(
        self,
        asker: Asker,
        number: CampaignId,
        stamp: str,
        add: Sequence[str] = (),
        remove: int | None = None,
    ) -> RosterPick:
        """From the roster that the stamp's picker shows. The first design joins the campaign."""
        async with self._desk.sitting() as sitting:
            campaign = await find(sitting.tx, asker, number)
            return await enrolment.change(sitting, asker, campaign, stamp, add, remove)

    async def roster(self, asker: Asker, which: Which) -> tuple[Campaign, Entrant]:
        """The asker's own, even if they are out or the campaign is over."""
        async with self._desk.reading() as tx:
            campaign = await find(tx, asker, which)
            if (entrant := campaign.entrant_of(asker.user)) is None:
                raise Refusal(
                    tr("You are not playing in {campaign}.", campaign=quoted(campaign.charter.name))
                )
            return campaign, entrant

    async def entry(self, asker: Asker, which: Which) -> Campaign:
        """A campaign that the asker could leave."""
        async with self._desk.reading() as tx:
            campaign = await find(tx, asker, which)
            entrant_in(campaign, asker.user, is_asker=True)
            return campaign

    async def leave(
        self, asker: Asker, number: CampaignId, *, even_if_started: bool = True
    ) -> Campaign:
        async with self._desk.sitting() as sitting:
            campaign = await find(sitting.tx, asker, number)
            entrant = entrant_in(campaign, asker.user, is_asker=True)
            if even_if_started or campaign.status == "signup":
                await runner_of(sitting, campaign).drop(entrant, None)
            return campaign

    async def refuse(self, asker: Asker, number: CampaignId) -> Campaign:
        """A substitute who has done nothing yet hands the place back."""
        async with self._desk.sitting() as sitting:
            campaign = await find(sitting.tx, asker, number)
            entrant = entrant_in(campaign, asker.user, is_asker=True)
            if not entrant.may_refuse:
                raise Refusal(
                    tr(
                        "Only a substitute who has yet to play can refuse. "
                        "To withdraw, use /campaign leave."
                    )
                )
            await runner_of(sitting, campaign).refuse(entrant)
            return campaign

    async def muster(
        self, asker: Asker, which: Which, number: int | None = None, **changes: object
    ) -> Muster:
        """The asker's plan for round `number`, with any changes. It is used as it stands."""
        async with self._desk.sitting() as sitting:
            return await _muster(sitting.tx, asker, which, number, changes)

    async def ready(self, asker: Asker, which: Which, number: int, **changes: object) -> None:
        async with self._desk.sitting() as sitting:
            muster = await _muster(sitting.tx, asker, which, number, changes)
            entrant = replace(muster.entrant, ready=True, untried=False)
            await campaigns.save_entrant(sitting.tx, muster.campaign, entrant)
            await schedule.set_clock(sitting, muster.campaign, "tally", sitting.now)


async def _muster(
    tx: Transaction, asker: Asker, which: Which, number: int | None, changes: dict[str, object]
) -> Muster:
    campaign = await find(tx, asker, which)
    entrant = entrant_in(campaign, asker.user, is_asker=True)
    if number not in {None, campaign.progress.round}:
        raise Refusal(tr("That was for round {round}. For this round, use /play.", round=number))
    if not (isinstance(campaign, Tournament) and campaign.is_mustering(entrant)):
        raise Refusal(tr("You have nothing to choose at the moment. See /campaign roster."))
    plan = Plan.checked(**dict(await campaigns.plan_of(tx, campaign, entrant)) | changes)
    campaign.quartermaster.check(entrant.holdings, plan)
    await campaigns.save_plan(tx, campaign, entrant, plan)
    return Muster(campaign, entrant, plan)
