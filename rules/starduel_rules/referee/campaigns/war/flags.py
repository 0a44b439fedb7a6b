"""What is chosen before a war starts: whether it has a Gallery."""

from starduel_rules.core.refusal import Refusal, quoted
from starduel_rules.referee.campaigns.game_master import check_master
from starduel_rules.referee.campaigns.lookup import Which, find
from starduel_rules.referee.desk import Asker, Subject
from starduel_rules.store import campaigns
from starduel_rules.store.notices import SignUp
from starduel_rules.store.transactions import Transaction
from starduel_rules.store.war import WarCampaign


class Flags(Subject):
    async def set_gallery(self, asker: Asker, which: Which, *, is_wanted: bool) -> WarCampaign:
        async with self._desk.sitting() as sitting:
            campaign = await _signing_up(sitting.tx, asker, which)
            await check_master(sitting.tx, asker, campaign)
            if campaign.progress.has_gallery != is_wanted:
                await campaigns.update(sitting.tx, campaign, has_gallery=is_wanted)
                _check_room(campaign)
                await sitting.announce(campaign, SignUp(campaign=campaign.id))
            return campaign


async def _signing_up(tx: Transaction, asker: Asker, which: Which) -> WarCampaign:
    campaign = await find(tx, asker, which)
    if not (isinstance(campaign, WarCampaign) and campaign.status == "signup"):
        raise Refusal(f"{quoted(campaign.charter.name)} is not a war that has yet to start.")
    return campaign


def _check_room(campaign: WarCampaign) -> None:
    if len(campaign.entrants) > campaign.most_entrants:
        raise Refusal("Its players need every faction, so nothing changed.")
