"""Following a captain or a campaign, and telling those who do."""

from collections.abc import Callable

from starduel_rules.core.ids import MemberId
from starduel_rules.core.language import tr
from starduel_rules.core.refusal import Refusal
from starduel_rules.referee.campaigns.lookup import Which, check_unfinished, find
from starduel_rules.referee.desk import Asker, Sitting, Subject
from starduel_rules.referee.time.availability import in_batches, sort_calls
from starduel_rules.store import battle_search, fans, lanes, players
from starduel_rules.store.battle import Battle
from starduel_rules.store.campaign import Campaign
from starduel_rules.store.database import Transaction
from starduel_rules.store.fans import Followed
from starduel_rules.store.notices import CampaignNews, Notice, Summons

MOST_FOLLOWED = 25


class Following(Subject):
    """Each takes whether to follow, or None to change over, and returns whether they now do."""

    async def captain(self, asker: Asker, captain: Asker, on: bool | None) -> tuple[Followed, bool]:
        if captain.user == asker.user:
            raise Refusal(tr("You already hear of your own battles."))
        what = Followed("captain", captain.user, captain.name)
        async with self._desk.sitting() as sitting:
            if is_following := await _follow(sitting.tx, asker, what, on):
                live = await battle_search.of_captain(
                    sitting.tx, asker.server, captain.user, "live"
                )
                for battle in live:
                    await _take_along(sitting.tx, battle, [asker.user])
            return what, is_following

    async def campaign(self, asker: Asker, which: Which, on: bool | None) -> tuple[Followed, bool]:
        async with self._desk.sitting() as sitting:
            campaign = await find(sitting.tx, asker, which)
            check_unfinished(campaign)
            what = Followed("campaign", campaign.id, campaign.charter.name)
            return what, await _follow(sitting.tx, asker, what, on)


async def call_to_battle(sitting: Sitting, battle: Battle) -> None:
    """As it begins."""
    if onlookers := await bring_fans(sitting.tx, battle, battle.captains):
        await _tell(sitting, battle, onlookers, Summons(battle=battle.id).but)


async def bring_fans(tx: Transaction, battle: Battle, captains: list[MemberId]) -> list[MemberId]:
    """Whoever follows these captains now follows the battle to its end. Returns them."""
    return await _take_along(tx, battle, await fans.of(tx, battle.server, "captain", captains))


async def _take_along(tx: Transaction, battle: Battle, users: list[MemberId]) -> list[MemberId]:
    onlookers = [user for user in users if user not in battle.captains]
    if not (onlookers and battle.origin.has_onlookers):
        return []
    await players.add_followers(tx, battle.id, onlookers)
    return onlookers


async def tell_of_campaign(sitting: Sitting, campaign: Campaign) -> None:
    """As a round opens, and at the end."""
    if found := await fans.of(sitting.tx, campaign.server, "campaign", [campaign.id]):
        opened = None if campaign.status == "finished" else campaign.progress.round
        await _tell(sitting, campaign, found, CampaignNews(campaign=campaign.id, round=opened).but)


async def _tell(
    sitting: Sitting, about: Battle | Campaign, users: list[MemberId], notice: Callable[..., Notice]
) -> None:
    """Whoever is asleep or on leave is passed over, since nothing waits on an onlooker."""
    wishes = await players.preferences(sitting.tx, about.server, users)
    mentioned, direct, _ = sort_calls(wishes, sitting.now)
    for batch in in_batches(mentioned):
        await sitting.announce(about, notice(users=batch))
    for user in direct:
        by_dm = notice(users=[user], direct=True)
        await sitting.announce(about, by_dm, lane=lanes.to_member(user), follows=[about.lane])


async def _follow(tx: Transaction, asker: Asker, what: Followed, on: bool | None) -> bool:
    was_following = await fans.remove(tx, asker.server, asker.user, what)
    if on is False or (on is None and was_following):
        return False
    if len(await fans.followed_by(tx, asker.server, asker.user)) >= MOST_FOLLOWED:
        raise Refusal(
            tr(
                "You follow {most} captains and campaigns, which is the most. "
                "/me waiting lists them, and /battle follow drops one.",
                most=MOST_FOLLOWED,
            )
        )
    await fans.add(tx, asker.server, asker.user, what)
    return True
