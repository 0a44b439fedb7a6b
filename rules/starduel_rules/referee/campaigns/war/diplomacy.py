"""Offers, pacts and betrayals, inside a use case's transaction."""

from collections.abc import Sequence

from starduel_rules.core.ids import FactionId
from starduel_rules.referee.campaigns import schedule
from starduel_rules.referee.desk import Sitting
from starduel_rules.referee.time.availability import sort_calls
from starduel_rules.store import lanes, players, wars
from starduel_rules.store.notices import PactOffered
from starduel_rules.store.war import WarCampaign
from starduel_rules.store.wars import WarSecrets
from starduel_rules.war import pacts
from starduel_rules.war.envoys import Envoy, negotiate
from starduel_rules.war.pacts import Offer
from starduel_rules.war.state import War


async def let_computers_deal(sitting: Sitting, campaign: WarCampaign) -> bool:
    """They answer offers, and make their own. Returns whether that led to a pact."""
    if not campaign.war.has_pacts:
        return False
    secrets, war = await wars.secrets_of(sitting.tx, campaign), campaign.war
    envoys = {each: Envoy() for each in war.factions if campaign.is_computers(each)}
    after, offers = negotiate(war, envoys, secrets.intentions.offers, secrets.seed_of(war.round))
    if tuple(offers) != secrets.intentions.offers:
        await wars.change_intentions(sitting.tx, campaign, offers=tuple(offers))
    if after != war:
        await wars.update(sitting.tx, campaign, war=after)
    return after != war


async def sign(sitting: Sitting, campaign: WarCampaign, offer: Offer) -> None:
    await wars.update(sitting.tx, campaign, war=pacts.sign(campaign.war, offer.by, offer.to))
    offers = (await wars.secrets_of(sitting.tx, campaign)).intentions.offers
    left = pacts.recent(campaign.war, offers)
    await wars.change_intentions(sitting.tx, campaign, offers=tuple(left))


async def make_public(sitting: Sitting, campaign: WarCampaign) -> None:
    """On the round's own post, so that a round still has only one."""
    await schedule.retell(sitting, campaign, campaign.war.round)


async def tell_of_offer(sitting: Sitting, campaign: WarCampaign, to: FactionId) -> None:
    """By DM, since a mention would give it away. Sleepers find it with their orders."""
    users = [each.player for each in campaign.players_of(to) if each.player]
    calls = sort_calls(await players.preferences(sitting.tx, campaign.server, users), sitting.now)
    for user in (*calls.by_mention, *calls.by_dm):
        await sitting.announce(
            campaign, PactOffered(campaign=campaign.id, user=user), lanes.to_member(user)
        )


def is_betraying(campaign: WarCampaign, faction: FactionId, secrets: WarSecrets) -> bool:
    """The computer never betrays for a player, and a player's order goes when they do."""
    war = campaign.war
    if campaign.is_computers(faction):
        return Envoy().betrays(war, faction, secrets.seed_of(war.round))
    orderers = secrets.intentions.traitors
    return any(each.number in orderers for each in campaign.players_of(faction))


def as_known_to(campaign: WarCampaign, faction: FactionId, secrets: WarSecrets) -> War:
    """With its own betrayal, and nobody else's."""
    traitors: Sequence[FactionId] = [faction] if is_betraying(campaign, faction, secrets) else []
    return pacts.betray(campaign.war, traitors)
