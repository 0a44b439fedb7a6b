"""Opening a campaign for sign-up, inside a use case's transaction."""

import re

from starduel_rules.core.language import tr
from starduel_rules.core.names import name_key, numbered
from starduel_rules.core.refusal import Refusal, quoted
from starduel_rules.referee.battles import rulings
from starduel_rules.referee.campaigns import charters
from starduel_rules.referee.campaigns.lookup import (
    find,
)
from starduel_rules.referee.desk import Asker, Sitting
from starduel_rules.referee.upkeep import housekeeping
from starduel_rules.store import campaigns, players
from starduel_rules.store.campaign import Campaign, Charter
from starduel_rules.store.database import Transaction
from starduel_rules.store.notices import SignUp

MOST_UNFINISHED = 20
MOST_FOR_ONE_MASTER = 5


class UnderWay(Refusal):
    def __init__(self, campaign: Campaign) -> None:
        name = quoted(campaign.charter.name)
        super().__init__(tr("{campaign} is already under way. Choose another name.", campaign=name))
        self.campaign = campaign


async def open_sign_up(sitting: Sitting, asker: Asker, charter: Charter) -> Campaign:
    charters.check(charter)
    listed = await campaigns.listing(sitting.tx, asker.server)
    unfinished = {name_key(name): n for n, name, status in listed if status != "finished"}
    if namesake := unfinished.get(name_key(charter.name)):
        raise UnderWay(await find(sitting.tx, asker, namesake))
    if len(unfinished) >= MOST_UNFINISHED:
        raise Refusal(
            tr(
                "A server can have {most} campaigns at once. "
                "Wait for one to finish, or ask a referee to end one.",
                most=MOST_UNFINISHED,
            )
        )
    await _check_share(sitting, asker)
    made = await campaigns.add(sitting.tx, asker.server, charter, asker.user, asker.channel)
    await take_masters_time_zone(sitting.tx, made)
    await sitting.announce(made, SignUp(campaign=made.id))
    await housekeeping.put_off_lapse(sitting, made)
    return made


async def open_sequel(sitting: Sitting, asker: Asker, old: Campaign) -> Campaign:
    """If one is already open or under way, that raises UnderWay."""
    if old.status != "finished":
        raise UnderWay(old)
    name = old.charter.name
    earlier = re.fullmatch(r"(.+) (\d{1,4})", name)
    name = numbered(earlier[1], int(earlier[2]) + 1) if earlier else numbered(name, 2)
    charter = old.charter.but(name=name)
    made = await open_sign_up(sitting, asker, charter)
    await campaigns.update(sitting.tx, made, has_gallery=old.progress.has_gallery)
    return made


async def take_masters_time_zone(tx: Transaction, campaign: Campaign) -> None:
    if campaign.charter.is_daily and campaign.master:
        wishes = await players.preferences_of(tx, campaign.server, campaign.master)
        await campaigns.update(tx, campaign, time_zone=wishes.time_zone)


async def _check_share(sitting: Sitting, asker: Asker) -> None:
    """One member must not be able to take all of a server's places. A referee is trusted to."""
    running = await campaigns.count_mastered(sitting.tx, asker.server, asker.user)
    if running >= MOST_FOR_ONE_MASTER and not await rulings.is_referee(sitting.tx, asker):
        raise Refusal(
            tr(
                "You run {most} campaigns here, which is the most for one member. "
                "First finish one, or use /campaign end.",
                most=running,
            )
        )
