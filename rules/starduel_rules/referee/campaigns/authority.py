"""Who may run a campaign."""

from starduel_rules.core.language import tr
from starduel_rules.core.refusal import Refusal
from starduel_rules.referee.battles import rulings
from starduel_rules.referee.desk import Asker
from starduel_rules.store.campaign import Campaign
from starduel_rules.store.transactions import Transaction


async def check_master(tx: Transaction, asker: Asker, campaign: Campaign) -> None:
    if asker.user != campaign.master and not await rulings.is_referee(tx, asker):
        raise Refusal(tr("That is for the campaign's game master, or a referee."))
