"""What a war's players say: a line with their orders, and talks in private."""

from starduel_rules.core.ids import CampaignId, EntrantId, FactionId
from starduel_rules.core.language import tr
from starduel_rules.core.names import is_legible, undirected
from starduel_rules.core.refusal import Refusal
from starduel_rules.core.spelling import TooLong, tidy
from starduel_rules.referee.campaigns import schedule
from starduel_rules.referee.campaigns.authority import check_master
from starduel_rules.referee.campaigns.lookup import Which, entrant_in
from starduel_rules.referee.campaigns.war import plans
from starduel_rules.referee.campaigns.war.lookup import commanded, started
from starduel_rules.referee.campaigns.war.plans import FactionOrders
from starduel_rules.referee.campaigns.war.talks import admit
from starduel_rules.referee.desk import Asker, Subject
from starduel_rules.store import remarks, servers, talks
from starduel_rules.store.notices import Decree
from starduel_rules.store.remarks import Remark
from starduel_rules.store.talks import Between, Talk
from starduel_rules.store.war import WarCampaign

LONGEST_LINE = 140


class Voices(Subject):
    async def say(self, asker: Asker, which: Which, number: int, typed: str) -> FactionOrders:
        """For round `number`'s dispatch, in place of any earlier line. A blank takes it back."""
        try:
            words = tidy(undirected(typed), LONGEST_LINE)
        except TooLong as error:
            raise Refusal(
                tr(
                    "That line has {length} characters; the most is {most}. "
                    "Your orders are as they were.",
                    length=error.length,
                    most=error.most,
                )
            ) from None
        except ValueError:
            raise Refusal(
                tr("That line cannot hold control characters. Your orders are as they were.")
            ) from None
        async with self._desk.sitting() as sitting:
            campaign, entrant, _ = command = await commanded(sitting.tx, asker, which, number)
            if is_legible(words):
                await remarks.put(
                    sitting.tx, campaign.id, asker.user, Remark(number, entrant.number, words)
                )
            else:
                await remarks.remove(sitting.tx, campaign.id, number, entrant.number)
            return await plans.shown_to(sitting.tx, command)

    async def told(self, asker: Asker, which: Which) -> tuple[WarCampaign, list[Remark]]:
        """Those of the rounds that are over."""
        async with self._desk.reading() as tx:
            campaign = await started(tx, asker, which)
            return campaign, await remarks.before(tx, campaign.id, campaign.war.round)

    async def strike(self, asker: Asker, which: Which, number: int, speaker: EntrantId) -> None:
        """For its game master or a referee. The line goes from the posts that quote it too."""
        async with self._desk.sitting() as sitting:
            campaign = await started(sitting.tx, asker, which)
            await check_master(sitting.tx, asker, campaign)
            is_told = number < campaign.war.round
            if not (is_told and await remarks.remove(sitting.tx, campaign.id, number, speaker)):
                raise Refusal(tr("That line is already gone."))
            names = (campaign.entrants[speaker].name,)
            decree = Decree(
                campaign=campaign.id, by=asker.user, act="struck", names=names, figures=(number,)
            )
            await sitting.announce(campaign, decree)
            await schedule.retell(sitting, campaign, number + 1)
            await schedule.retell(sitting, campaign, 0)

    async def talk(self, asker: Asker, which: Which, other: FactionId) -> Between:
        """With that faction's players, or with their own team."""
        async with self._desk.sitting() as sitting:
            campaign = await started(sitting.tx, asker, which)
            entrant = entrant_in(campaign, asker.user, is_asker=True)
            own = campaign.faction_of(entrant)
            if own is None or other not in campaign.talks_open_to(entrant):
                raise Refusal(tr("There is nobody there for you to talk to."))
            if not (await servers.settings(sitting.tx, campaign.server)).threads:
                raise Refusal(tr("This server has turned my threads off, so talk by DM instead."))
            between = min(own, other), max(own, other)
            known = await talks.of_campaign(sitting.tx, campaign.id)
            await admit(sitting, campaign, known.get(between, Talk(between)), entrant.number)
            return between

    async def talk_between(self, campaign: CampaignId, between: Between) -> Talk | None:
        """None if it could not be made."""
        async with self._desk.glancing() as tx:
            return (await talks.of_campaign(tx, campaign)).get(between)
