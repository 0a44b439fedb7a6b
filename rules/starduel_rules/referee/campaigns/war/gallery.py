"""The faction that onlookers steer: giving it to them, their votes, and the count."""

from dataclasses import dataclass

from starduel_rules.core.dice import SeededDice
from starduel_rules.core.ids import FactionId
from starduel_rules.core.language import tr
from starduel_rules.core.refusal import Refusal
from starduel_rules.referee.campaigns.lookup import Which, check_unfinished
from starduel_rules.referee.campaigns.war import diplomacy
from starduel_rules.referee.campaigns.war.lookup import check_orders_are_open, started
from starduel_rules.referee.desk import Asker, Sitting, Subject
from starduel_rules.store import votes, wars
from starduel_rules.store.transactions import Transaction
from starduel_rules.store.war import WarCampaign
from starduel_rules.war import pacts, stances
from starduel_rules.war.gallery import Ballot, chosen_pact, ranked_stances
from starduel_rules.war.pacts import Offer
from starduel_rules.war.state import Poll


@dataclass(frozen=True)
class BallotView:
    """For one onlooker's eyes. It says nothing of how the others vote."""

    campaign: WarCampaign
    faction: FactionId
    ballot: Ballot
    suitors: list[FactionId]


class Gallery(Subject):
    async def vote(
        self, asker: Asker, which: Which, number: int | None, **changes: object
    ) -> BallotView:
        """For round `number`. With no changes, it only looks."""
        async with self._desk.sitting() as sitting:
            tx, campaign = sitting.tx, await started(sitting.tx, asker, which)
            check_unfinished(campaign)
            if (faction := campaign.state.gallery) is None:
                raise Refusal(tr("This war has no faction for onlookers."))
            if campaign.entrant_of(asker.user):
                raise Refusal(tr("Those who play in a war, or have played, have no vote in it."))
            check_orders_are_open(campaign, number)
            suitors = list(await _offers(tx, campaign, faction))
            ballot = await votes.of_member(tx, campaign.id, asker.user)
            if changes:
                wish = Ballot.checked(**changes)
                if wish.suitor not in (None, *suitors):
                    raise Refusal(tr("That offer no longer stands, so nothing changed."))
                if wish.stance and wish.stance.target not in (
                    None,
                    *stances.targets(campaign.war, faction),
                ):
                    raise Refusal(tr("That faction is not an enemy, so nothing changed."))
                ballot = ballot.but(**{name: getattr(wish, name) for name in changes})
                await votes.put(tx, campaign.id, asker.user, ballot)
            return BallotView(campaign, faction, ballot, suitors)


async def count(sitting: Sitting, campaign: WarCampaign) -> Poll | None:
    """As orders close. It signs any pact that was voted for."""
    if (faction := campaign.state.gallery) is None:
        return None
    tx, ballots = sitting.tx, await votes.counted(sitting.tx, campaign.id)
    await votes.clear(tx, campaign.id)
    offers = await _offers(tx, campaign, faction)
    suitor, on_the_pact = chosen_pact(ballots, offers)
    if suitor is not None:
        await diplomacy.sign(sitting, campaign, offers[suitor])
    war, secrets = campaign.war, await wars.secrets_of(tx, campaign)
    dice = SeededDice(f"{secrets.seed_of(war.round)} gallery", war.round)
    return Poll(
        faction=faction, stances=ranked_stances(war, faction, ballots, dice), pact=on_the_pact
    )


async def _offers(tx: Transaction, campaign: WarCampaign, to: FactionId) -> dict[FactionId, Offer]:
    offers = (await wars.secrets_of(tx, campaign)).intentions.offers
    return {o.by: o for o in offers if o.to == to and pacts.stands(campaign.war, o)}
