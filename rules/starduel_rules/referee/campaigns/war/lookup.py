"""Finding the war that a member means, and their part in it."""

from typing import NamedTuple

from starduel_rules.core.ids import FactionId
from starduel_rules.core.language import tr
from starduel_rules.core.refusal import Refusal, quoted
from starduel_rules.referee.campaigns.attendance import ABSENCES_TO_DROP
from starduel_rules.referee.campaigns.lookup import Which, check_unfinished, entrant_in, find
from starduel_rules.referee.desk import Asker
from starduel_rules.store.campaign import Entrant
from starduel_rules.store.transactions import Transaction
from starduel_rules.store.war import WarCampaign


class Command(NamedTuple):
    campaign: WarCampaign
    entrant: Entrant
    faction: FactionId


async def started(tx: Transaction, asker: Asker, which: Which) -> WarCampaign:
    campaign = await find(tx, asker, which)
    if not (isinstance(campaign, WarCampaign) and campaign.started):
        raise Refusal(
            tr("{campaign} is not a war that has started.", campaign=quoted(campaign.charter.name))
        )
    return campaign


async def commanded(tx: Transaction, asker: Asker, which: Which, number: int | None) -> Command:
    """While the orders for round `number` are open, or for this round if that is None."""
    campaign = await started(tx, asker, which)
    if (
        (known := campaign.entrant_of(asker.user))
        and known.is_out
        and known.absences >= ABSENCES_TO_DROP
    ):
        check_unfinished(campaign)
        raise Refusal(tr("You were dropped for missing your orders. Press Join to come back."))
    entrant = entrant_in(campaign, asker.user, is_asker=True)
    check_orders_are_open(campaign, number)
    if (faction := campaign.faction_of(entrant)) is None:
        raise Refusal(tr("You have no ship to order this round. See /campaign roster."))
    return Command(campaign, entrant, faction)


def check_orders_are_open(campaign: WarCampaign, number: int | None) -> None:
    if number not in {None, campaign.war.round}:
        raise Refusal(
            tr("That was for round {round}, so it did not count. Use /play.", round=number)
        )
    if campaign.state.is_fighting:
        raise Refusal(tr("This round's moves are all in, so nothing changed. See /campaign board."))
