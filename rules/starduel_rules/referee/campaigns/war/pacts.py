"""What a player does about pacts. Each act is for their whole faction, in round `number`."""

from starduel_rules.core.ids import FactionId
from starduel_rules.core.language import tr
from starduel_rules.core.refusal import Refusal
from starduel_rules.referee.campaigns.lookup import Which
from starduel_rules.referee.campaigns.war import diplomacy, plans
from starduel_rules.referee.campaigns.war.lookup import Command, commanded
from starduel_rules.referee.campaigns.war.plans import FactionOrders
from starduel_rules.referee.desk import Asker, Sitting, Subject
from starduel_rules.store import wars
from starduel_rules.war import pacts
from starduel_rules.war.pacts import Offer


class Pacts(Subject):
    async def offer(self, asker: Asker, which: Which, number: int, to: FactionId) -> FactionOrders:
        """The computer answers at once. An offer to one who has made an offer accepts theirs."""
        async with self._desk.sitting() as sitting:
            campaign, _, faction = command = await commanded(sitting.tx, asker, which, number)
            if campaign.war.ally_of(faction) == to:
                return await plans.shown_to(sitting.tx, command)
            pacts.check_may_sign(campaign.war, faction, to)
            offers = (await wars.secrets_of(sitting.tx, campaign)).intentions.offers
            theirs, ours = _between(offers, to, faction), _between(offers, faction, to)
            if theirs and pacts.stands(campaign.war, theirs):
                return await _accept(sitting, command, theirs)
            if ours and (ours.round == number or not ours.is_declined):
                return await plans.shown_to(sitting.tx, command)
            made = Offer(by=faction, to=to, round=number)
            kept = [each for each in offers if each != ours]
            await wars.change_intentions(sitting.tx, campaign, offers=(*kept, made))
            await diplomacy.tell_of_offer(sitting, campaign, to)
            return await _after_dealing(sitting, command)

    async def accept(self, asker: Asker, which: Which, number: int, by: FactionId) -> FactionOrders:
        async with self._desk.sitting() as sitting:
            campaign, _, faction = command = await commanded(sitting.tx, asker, which, number)
            if campaign.war.ally_of(faction) == by:
                return await plans.shown_to(sitting.tx, command)
            offers = (await wars.secrets_of(sitting.tx, campaign)).intentions.offers
            offer = _between(offers, by, faction)
            if offer is None or not pacts.stands(campaign.war, offer):
                raise Refusal(tr("That offer no longer stands, so nothing changed."))
            return await _accept(sitting, command, offer)

    async def call_off(
        self, asker: Asker, which: Which, number: int, other: FactionId
    ) -> FactionOrders:
        """Declines that faction's offer, or takes back the one that was made to it."""
        async with self._desk.sitting() as sitting:
            campaign, _, faction = command = await commanded(sitting.tx, asker, which, number)
            if campaign.war.ally_of(faction) == other:
                raise Refusal(tr("That pact is already signed, so nothing changed."))
            offers = tuple(
                each.but(is_declined=True) if {each.by, each.to} == {faction, other} else each
                for each in (await wars.secrets_of(sitting.tx, campaign)).intentions.offers
            )
            await wars.change_intentions(sitting.tx, campaign, offers=offers)
            return await _after_dealing(sitting, command)

    async def betray(
        self, asker: Asker, which: Which, number: int, *, is_meant: bool
    ) -> FactionOrders:
        """It is secret until the moves are in. Until then, any teammate can take it back."""
        async with self._desk.sitting() as sitting:
            campaign, entrant, faction = command = await commanded(sitting.tx, asker, which, number)
            if campaign.war.pact_of(faction) is None:
                raise Refusal(tr("You have no pact to break."))
            team = {each.number for each in campaign.players_of(faction)}
            ordered = (await wars.secrets_of(sitting.tx, campaign)).intentions.traitors
            others = [each for each in ordered if each not in team]
            traitors = (*others, entrant.number) if is_meant else tuple(others)
            await wars.change_intentions(sitting.tx, campaign, traitors=traitors)
            return await plans.shown_to(sitting.tx, command)


def _between(offers: tuple[Offer, ...], by: FactionId, to: FactionId) -> Offer | None:
    return next((each for each in offers if (each.by, each.to) == (by, to)), None)


async def _accept(sitting: Sitting, command: Command, offer: Offer) -> FactionOrders:
    await diplomacy.sign(sitting, command.campaign, offer)
    await diplomacy.let_computers_deal(sitting, command.campaign)
    await diplomacy.make_public(sitting, command.campaign)
    return await plans.shown_to(sitting.tx, command)


async def _after_dealing(sitting: Sitting, command: Command) -> FactionOrders:
    if await diplomacy.let_computers_deal(sitting, command.campaign):
        await diplomacy.make_public(sitting, command.campaign)
    return await plans.shown_to(sitting.tx, command)
