"""A player's own affairs: `/me`."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from starduel_rules.core.captains import ERASED_NAME
from starduel_rules.core.ids import MemberId, ServerId
from starduel_rules.core.language import tr
from starduel_rules.core.refusal import Refusal
from starduel_rules.referee.battles import challenges, orders, play
from starduel_rules.referee.battles.lookup import live_battles_of
from starduel_rules.referee.campaigns import schedule
from starduel_rules.referee.campaigns.runners import runner_of
from starduel_rules.referee.desk import Asker, Sitting, Subject
from starduel_rules.referee.members import careers
from starduel_rules.referee.time import availability, deadlines
from starduel_rules.referee.time.time_zones import read_time_zone
from starduel_rules.store import (
    battle_search,
    battles,
    campaigns,
    erasure,
    fans,
    members,
    players,
    timers,
)
from starduel_rules.store.battle import Battle
from starduel_rules.store.campaign import Campaign
from starduel_rules.store.fans import Followed
from starduel_rules.store.players import Languages, Preferences


@dataclass(frozen=True)
class Agenda:
    mine_to_answer: list[Battle]
    waiting_on_others: list[Battle]
    followed: list[Battle]
    musters: list[Campaign]
    """Campaigns in which the player has yet to say what they send."""
    also_followed: Sequence[Followed] = ()
    """Captains and campaigns."""


class Players(Subject):
    async def agenda(self, asker: Asker) -> Agenda:
        """In a DM it has their battles in every server."""
        server, user = asker.home, asker.user
        async with self._desk.reading() as tx:
            live = await live_battles_of(tx, asker)
            offered = await battle_search.of_captain(tx, server, user, "open")
            invitations = await battle_search.inviting(tx, server, user)
            followed = await battle_search.followed_by(tx, server, user)
            entered = await campaigns.entered_by(tx, server, user)
            also_followed = await fans.followed_by(tx, server, user)
        urgent = [battle for battle in live if user in battle.due and not battle.paused]
        return Agenda(
            urgent + invitations,
            [battle for battle in live + offered if battle not in urgent],
            followed,
            [each for each in entered if each.is_waiting_on(user)],
            also_followed,
        )

    async def note_name(self, asker: Asker) -> None:
        """Discord tells the bot a member's name only when they use it."""
        async with self._desk.glancing() as tx:
            if not await members.has_old_name(tx, asker.server, asker.user, asker.name):
                return
        async with self._desk.sitting() as sitting:
            await members.rename(sitting.tx, asker.server, asker.user, asker.name)

    async def servers_playing(self, user: MemberId) -> list[ServerId]:
        """Those in which they have a battle under way."""
        async with self._desk.glancing() as tx:
            return await battle_search.servers_playing(tx, user)

    async def servers_known_in(self, user: MemberId) -> list[ServerId]:
        """Those in which anything is kept of them, whether or not they are still a member."""
        async with self._desk.reading() as tx:
            return await members.servers_of(tx, user)

    async def has_left(self, server: ServerId, user: MemberId) -> None:
        """Stops the DMs that would ask them for orders which they may no longer give."""
        async with self._desk.sitting() as sitting:
            wishes = await players.preferences_of(sitting.tx, server, user)
            if wishes.pings == "dm":
                await players.save(sitting.tx, server, user, wishes.but(pings="mention"))

    async def record(self, asker: Asker) -> dict[str, Counter[str]]:
        """By game: won, drawn, lost, unscored and points."""
        async with self._desk.reading() as tx:
            return await careers.record(tx, asker.server, asker.user)

    async def prefer(
        self, asker: Asker, time_zone: str | None, quiet_hours: str | None, pings: str | None
    ) -> Preferences:
        async with self._desk.sitting() as sitting:
            chosen = await players.preferences_of(sitting.tx, asker.server, asker.user)
            if time_zone is not None:
                chosen = chosen.but(time_zone=read_time_zone(time_zone))
            if quiet_hours is not None:
                chosen = chosen.but(quiet_hours=availability.read_quiet_hours(quiet_hours))
            if pings is not None:
                chosen = Preferences.checked(**chosen.model_dump() | {"pings": pings})
            return await _save(sitting, asker, chosen)

    async def preferences(self, asker: Asker) -> Preferences:
        async with self._desk.glancing() as tx:
            chosen = await players.preferences_of(tx, asker.home, asker.user)
            return await players.with_those_for_everywhere(tx, asker.user, chosen)

    async def wants_plain(self, user: MemberId) -> bool:
        async with self._desk.glancing() as tx:
            return await players.wants_plain(tx, user)

    async def prefer_plain(self, asker: Asker, *, is_plain: bool) -> Preferences:
        return await self._prefer_everywhere(asker, "plain", is_plain)

    async def languages(self, user: MemberId) -> Languages:
        async with self._desk.glancing() as tx:
            return await players.languages(tx, user)

    async def prefer_language(self, asker: Asker, code: str | None) -> Preferences:
        """With None, they get whichever Discord has for them."""
        return await self._prefer_everywhere(asker, "language", code)

    async def note_language(self, asker: Asker, code: str | None) -> None:
        """Discord tells the bot a member's language only when they use it."""
        await self._prefer_everywhere(asker, "discords_language", code)

    async def _prefer_everywhere(self, asker: Asker, wish: str, value: object) -> Preferences:
        async with self._desk.sitting() as sitting:
            await players.save_for_everywhere(sitting.tx, asker.home, asker.user, wish, value)
        return await self.preferences(asker)

    async def take_leave(self, asker: Asker, days: int) -> Preferences:
        async with self._desk.sitting() as sitting:
            old = await players.preferences_of(sitting.tx, asker.server, asker.user)
            if days == 0 and old.leave_until <= sitting.now:
                raise Refusal(tr("You are not on leave. Give a number of days to take some."))
            chosen = await _save(sitting, asker, availability.on_leave(old, days, sitting.now))
            if days == 0:
                await _welcome_back(sitting, asker, old.leave_until)
            return chosen

    async def export(self, asker: Asker) -> dict[str, object]:
        """All that this server's Starduel holds on the player, but for orders still secret."""
        server, user = asker.server, asker.user
        async with self._desk.reading() as tx:
            kept = await members.export(tx, server, user)
        return {"user": str(user), "server": str(server), **kept}

    async def erase(self, asker: Asker) -> None:
        """Live battles are resigned, so that erasure is no way out of a loss."""
        server, user = asker.server, asker.user
        async with self._desk.sitting() as sitting:
            for campaign in await campaigns.entered_by(sitting.tx, server, user):
                if (entrant := campaign.entrant_of(user)) and not entrant.is_out:
                    unnamed = replace(entrant, name=ERASED_NAME)
                    await runner_of(sitting, campaign).drop(unnamed, None)
            for battle in await battle_search.of_captain(sitting.tx, server, user, "live"):
                await orders.resign(sitting, asker, battle.id)
            for challenge in await battle_search.of_captain(sitting.tx, server, user, "open"):
                if challenge.challenger == user:
                    await challenges.close(sitting, challenge, "cancelled")
                else:
                    await challenges.decline(sitting, asker, challenge)
            for challenge in await battle_search.inviting(sitting.tx, server, user):
                await challenges.close(sitting, challenge, "declined")
            await battles.remove_drafts(sitting.tx, server, user)
            await erasure.erase(sitting.tx, server, user)


async def _save(sitting: Sitting, asker: Asker, chosen: Preferences) -> Preferences:
    tx, server, user = sitting.tx, asker.server, asker.user
    await players.save(tx, server, user, chosen)
    live = await battle_search.of_captain(tx, server, user, "live")
    for battle in [*live, *await battle_search.inviting(tx, server, user)]:
        await deadlines.refit(sitting, battle)
    return await players.with_those_for_everywhere(tx, user, chosen)


async def _welcome_back(sitting: Sitting, asker: Asker, was_until: int) -> None:
    """Whatever was waiting out their leave asks for them now."""
    tx, server, user = sitting.tx, asker.server, asker.user
    for battle in await battle_search.of_captain(tx, server, user, "live"):
        if battle.deadline and (
            user in battle.due or await deadlines.waits_out_leave(sitting, battle, was_until)
        ):
            # Their leave is over as of now, but it is what the present deadline was set by.
            held_up = replace(battle, on_leave={user: sitting.now})
            await play.show_afresh(sitting, held_up, battle.terms.pace)
    for challenge in await battle_search.inviting(tx, server, user):
        if await deadlines.waits_out_leave(sitting, challenge, was_until):
            sitting.changed.append(await deadlines.set_expiry(sitting, challenge))
        await timers.remove(tx, timers.for_battle(challenge, "call", 0, user))
        await deadlines.call(sitting, challenge, [user], reminder=False)
    for campaign in await campaigns.entered_by(tx, server, user):
        await schedule.call(sitting, campaign, user)
