"""The courier's side of the outbox."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager
from datetime import date
from typing import TypeVar

from starduel_rules import records
from starduel_rules.core.ids import (
    DIRECT_MESSAGES,
    BattleId,
    CampaignId,
    ChannelId,
    MemberId,
    ServerId,
)
from starduel_rules.core.language import ENGLISH, Language, language_for
from starduel_rules.referee.campaigns.war import daily
from starduel_rules.referee.campaigns.war.arsenal import arsenal_of
from starduel_rules.referee.desk import Desk, Sitting, Subject
from starduel_rules.referee.members import feed
from starduel_rules.referee.members.highlights import (
    MOST_BATTLES_READ,
    MOST_CAMPAIGNS_READ,
    Highlights,
)
from starduel_rules.referee.time import deadlines, late_cards
from starduel_rules.referee.upkeep import troubles
from starduel_rules.referee.upkeep.fair_queue import Claim
from starduel_rules.store import (
    backings,
    battle_search,
    battles,
    campaigns,
    lanes,
    outbox,
    players,
    predictions,
    puzzles,
    remarks,
    servers,
    steps,
    talks,
    timers,
    wars,
)
from starduel_rules.store.backings import Backing
from starduel_rules.store.battle import Battle, LogEntry
from starduel_rules.store.campaign import Campaign
from starduel_rules.store.notices import Digest, DirectCall, PuzzleShared, Report, TalkDoor
from starduel_rules.store.outbox import Post, SpoiltPost
from starduel_rules.store.predictions import Prediction
from starduel_rules.store.puzzles import Share
from starduel_rules.store.remarks import Remark
from starduel_rules.store.talks import Talk
from starduel_rules.store.troubles import reason_for
from starduel_rules.store.war import WarCampaign
from starduel_rules.war.lending import Lender
from starduel_rules.war.state import Chapter

log = logging.getLogger(__name__)

ERRANDS_AT_ONCE = 16
Answer = TypeVar("Answer")


class Dispatch(Subject):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._errands = asyncio.Semaphore(ERRANDS_AT_ONCE)

    @asynccontextmanager
    async def _errand(self) -> AsyncIterator[Sitting]:
        """However much there is to post, only a few of these stand ahead of a player's press."""
        async with self._errands, self._desk.sitting() as sitting:
            yield sitting

    async def studying(self, server: ServerId, read: Callable[[], Awaitable[Answer]]) -> Answer:
        """For the slow part of making a post."""
        return await self._desk.studying(Claim(server), read)

    async def lanes(self) -> list[str]:
        async with self._desk.glancing() as tx:
            return await outbox.lanes(tx)

    def attend(self) -> None:
        """Says that there is a courier. From now on a clock waits for its card to be out."""
        self._desk.has_courier = True

    async def waiting(self, lane: str) -> list[Post]:
        async with self._desk.glancing() as tx:
            found = await outbox.in_lane(tx, lane)
        for spoilt in (each for each in found if isinstance(each, SpoiltPost)):
            log.error("%s: dropped a post that cannot be read: %s", lane, spoilt.reason)
            async with self._errand() as sitting:
                await _give_up(sitting, spoilt.id, spoilt.reason)
                # For all that anybody can tell, it was a turn's card.
                if number := lanes.battle_in(lane):
                    await battles.note_card_owed(sitting.tx, number)
        return [each for each in found if isinstance(each, Post)]

    async def battle(
        self, server: ServerId, number: BattleId, first: int = 0, last: int = -1
    ) -> tuple[Battle, list[LogEntry]]:
        async with self._desk.glancing() as tx:
            battle = await battles.get(tx, server, number)
        if battle is None:
            raise LookupError(f"The outbox names battle {number}, which is not stored.")
        return battle, await self.log(battle, first, last) if first <= last else []

    async def log(self, battle: Battle, first: int, last: int) -> list[LogEntry]:
        """With more than a step or two, it should be part of a study, as should the next three."""
        async with self._desk.glancing() as tx:
            return steps.log(battle.rules, await steps.rows(tx, battle, first, last))

    async def fingerprint(self, battle: Battle) -> str:
        """Of a finished battle's record."""
        assert battle.seal is not None
        assert battle.outcome is not None
        async with self._desk.reading() as tx:
            rows = await steps.rows(tx, battle, 0, battle.step)
        return records.fingerprint(battle.seal, steps.recorded(rows), battle.outcome)

    async def highlights(self, server: ServerId, digest: Digest) -> Highlights:
        async with self._desk.reading() as tx:
            found = await battle_search.news(
                tx, server, digest.since, digest.until, MOST_BATTLES_READ
            )
            under_way = await campaigns.newest_unfinished(tx, server, MOST_CAMPAIGNS_READ)
        return Highlights(*found, [each for each in under_way if not each.charter.solo])

    async def chapters(self, campaign: CampaignId) -> list[Chapter]:
        async with self._desk.reading() as tx:
            return await wars.chapters(tx, campaign)

    async def remarks(self, campaign: WarCampaign) -> list[Remark]:
        """Those of the rounds that are over."""
        async with self._desk.reading() as tx:
            return await remarks.before(tx, campaign.id, campaign.war.round)

    async def share(self, server: ServerId, shared: PuzzleShared) -> Share | None:
        """None if its member has been erased since."""
        async with self._desk.glancing() as tx:
            return await puzzles.share_of(tx, server, shared.day, shared.user)

    async def shares(self, server: ServerId, day: date, limit: int) -> list[Share]:
        async with self._desk.reading() as tx:
            return await puzzles.table(tx, server, day, limit)

    async def lender(self, campaign: WarCampaign) -> Lender:
        async with self._desk.reading() as tx:
            return (await arsenal_of(tx, campaign)).lender

    async def backings(self, campaign: Campaign) -> list[Backing]:
        async with self._desk.reading() as tx:
            return await backings.scored(tx, campaign)

    async def talk(self, door: TalkDoor) -> Talk | None:
        async with self._desk.glancing() as tx:
            return (await talks.of_campaign(tx, door.campaign)).get(door.between)

    async def note_thread(self, door: TalkDoor, thread: ChannelId | None) -> None:
        async with self._errand() as sitting:
            await talks.note_thread(sitting.tx, door.campaign, door.between, thread)

    async def crowd(self, battle: Battle) -> list[Prediction]:
        async with self._desk.glancing() as tx:
            return await predictions.of_battle(tx, battle)

    async def start_clock(self, post: Post, battle: Battle, step: int) -> Battle:
        """Ask just before sending a turn's card, which must show the deadline that this gives."""
        is_unseen = battle.status == "live" and battle.step == step and not battle.card_is_out
        if not (
            is_unseen and late_cards.is_late(self._desk.now() - post.queued_at, battle.terms.pace)
        ):
            return battle
        async with self._errand() as sitting:
            current = await battles.get(sitting.tx, battle.server, battle.id)
            return await late_cards.start_clock(sitting, current) if current else battle

    async def start_round(self, post: Post, campaign: Campaign) -> Campaign:
        """The same, for the post that opens a campaign's round."""
        if not late_cards.is_late(self._desk.now() - post.queued_at, campaign.charter.terms.pace):
            return campaign
        async with self._errand() as sitting:
            await timers.give_round_back(sitting.tx, campaign.id, post.queued_at, sitting.now)
            campaign = await campaigns.get(sitting.tx, campaign.server, campaign.id) or campaign
            if isinstance(campaign, WarCampaign):
                await daily.keep_the_hour(sitting, campaign)
            return campaign

    async def done(
        self, post: Post, battle: Battle | None = None, place: Mapping[str, object] | None = None
    ) -> None:
        """Strike a post off, and note where it went."""
        place = place or {}
        log_is_lost = "log" in place and place["log"] is None
        async with self._errand() as sitting:
            await outbox.strike_off(sitting.tx, post, battle, place)
            if log_is_lost and battle and battle.status == "live" and battle.place.log:
                await _say_homeless(sitting, battle)

    async def give_up(self, post: Post, why: Exception | str) -> None:
        """Strike a post off unsent, and keep it for the host to see."""
        async with self._errand() as sitting:
            await _give_up(sitting, post.id, why if isinstance(why, str) else reason_for(why))
            if isinstance(post.notice, Report):
                await battles.note_card_owed(sitting.tx, post.notice.battle)

    async def campaign(self, server: ServerId, number: CampaignId) -> Campaign:
        async with self._desk.glancing() as tx:
            if campaign := await campaigns.get(tx, server, number):
                return campaign
        raise LookupError(f"The outbox names campaign {number}, which is not stored.")

    async def note_progress(self, seen: Campaign, **changes: object) -> None:
        """What the courier learnt about a channel, unless the campaign has left it since."""
        async with self._errand() as sitting:
            campaign = await campaigns.get(sitting.tx, seen.server, seen.id)
            if campaign and campaign.progress.channel == seen.progress.channel:
                await campaigns.update(sitting.tx, campaign, None, **changes)

    async def uses_threads(self, server: ServerId) -> bool:
        async with self._desk.glancing() as tx:
            return (await servers.settings(tx, server)).threads

    async def wants_plain(self, user: MemberId) -> bool:
        async with self._desk.glancing() as tx:
            return await players.wants_plain(tx, user)

    async def language_of(self, user: MemberId) -> Language:
        async with self._desk.glancing() as tx:
            chosen, discords = await players.languages(tx, user)
        return language_for(chosen or discords)

    async def language_in(self, server: ServerId, lane: str) -> Language:
        """For a public post. A battle in a DM has only its captain to read it."""
        async with self._desk.glancing() as tx:
            if server != DIRECT_MESSAGES or not (number := lanes.battle_in(lane)):
                return language_for(await servers.language(tx, server))
            battle = await battles.get(tx, server, number)
        return await self.language_of(battle.captains[0]) if battle and battle.captains else ENGLISH

    async def feed(self, server: ServerId) -> ChannelId | None:
        async with self._desk.glancing() as tx:
            return (await servers.settings(tx, server)).feed

    async def feed_refused(self, server: ServerId) -> None:
        async with self._errand() as sitting:
            settings = await servers.settings(sitting.tx, server)
            await servers.save(sitting.tx, server, settings.but(feed=None, digest=None))

    async def dm_refused(self, battle: Battle, call: DirectCall) -> None:
        """Back to mentions, so that the player is not missed and Discord is not asked again."""
        async with self._errand() as sitting:
            wishes = await players.preferences_of(sitting.tx, battle.server, call.user)
            if wishes.pings == "dm" and battle.place.log:
                await players.save(
                    sitting.tx, battle.server, call.user, wishes.but(pings="mention")
                )
                await deadlines.call(sitting, battle, [call.user], reminder=call.reminder)


async def _say_homeless(sitting: Sitting, battle: Battle) -> None:
    await feed.tell(sitting, battle, "homeless")
    captains = await players.preferences(sitting.tx, battle.server, battle.captains)
    for user, wishes in captains.items():
        if wishes.pings != "none":
            notice = DirectCall(battle=battle.id, step=battle.step, user=user, homeless=True)
            await sitting.announce(battle, notice, lane=lanes.to_member(user))


async def _give_up(sitting: Sitting, number: int, reason: str) -> None:
    if taken := await outbox.take_out(sitting.tx, number):
        server, lane, notice = taken
        await troubles.note(sitting, server, "post", lane, notice, reason)
