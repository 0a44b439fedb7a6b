"""What a campaign's game master, or a referee, can do to it. Every act is announced."""

from collections.abc import Sequence
from dataclasses import replace

from starduel_rules.core import endings
from starduel_rules.core.ids import BattleId, CampaignId, EntrantId, MemberId
from starduel_rules.core.language import tr, tr_count, translatable
from starduel_rules.core.refusal import Refusal, quoted
from starduel_rules.referee.battles import play, rulings
from starduel_rules.referee.campaigns import opening, schedule
from starduel_rules.referee.campaigns.authority import check_master
from starduel_rules.referee.campaigns.lookup import (
    Which,
    check_unfinished,
    entrant_in,
    find,
    live_battles,
)
from starduel_rules.referee.campaigns.opening import UnderWay as UnderWay
from starduel_rules.referee.campaigns.runners import runner_of
from starduel_rules.referee.campaigns.verdict import Verdict
from starduel_rules.referee.designs import eligibility
from starduel_rules.referee.desk import Asker, RetriedSitting, Sitting, Subject
from starduel_rules.referee.time.availability import sort_calls
from starduel_rules.store import backings, battles, campaigns, players, timers
from starduel_rules.store.battle import Battle, Secrets
from starduel_rules.store.campaign import Campaign, Charter, Entrant, Stage
from starduel_rules.store.notices import Chronicle, Decree, MastersAct, SignUp
from starduel_rules.store.timers import CampaignKind

_CLOCKS: tuple[CampaignKind, ...] = ("muster", "round")

_AT_STAGE: dict[Stage, str] = {
    "signup": translatable("{campaign} has not started, so nothing changed."),
    "running": translatable("{campaign} is running, so nothing changed."),
    "paused": translatable("{campaign} is paused, so nothing changed."),
}


class GameMaster(Subject):
    async def create(self, asker: Asker, charter: Charter) -> Campaign:
        async with self._desk.sitting() as sitting:
            return await opening.open_sign_up(sitting, asker, charter)

    async def create_sequel(self, asker: Asker, number: CampaignId) -> Campaign:
        """Anybody can, once it is over. It has the same rules, and they are its game master."""
        async with self._desk.sitting() as sitting:
            return await opening.open_sequel(sitting, asker, await find(sitting.tx, asker, number))

    async def approve(self, asker: Asker, which: Which, player: MemberId | None) -> Campaign:
        """With no player, all who are waiting."""
        async with self._desk.sitting() as sitting:
            campaign = await _find_as_master(sitting, asker, which, "signup")
            check_unfinished(campaign)
            pending = [e for e in campaign.entrants.values() if e.status == "pending"]
            if not (approved := [e for e in pending if player in {None, e.player}]):
                raise Refusal(tr("No such roster is waiting for approval. See /campaign board."))
            for entrant in approved:
                await campaigns.save_entrant(sitting.tx, campaign, replace(entrant, status="in"))
            await sitting.announce(campaign, SignUp(campaign=campaign.id))
            if campaign.status != "signup":
                await schedule.set_clock(sitting, campaign, "tally", sitting.now)
            names = tuple(entrant.name for entrant in approved)
            pings = [entrant.player for entrant in approved if entrant.player]
            return await _decree(sitting, asker, campaign, act="approved", names=names, pings=pings)

    async def fill(self, asker: Asker, which: Which, wanted: int | None) -> Campaign:
        """With computer captains. With no number, enough to leave no bye or no free place."""
        async with self._desk.sitting() as sitting:
            campaign = await _find_as_master(sitting, asker, which, "signup")
            check_unfinished(campaign)
            before = len(campaign.computers())
            if (count := await runner_of(sitting, campaign).fill(wanted)) != before:
                await sitting.announce(campaign, SignUp(campaign=campaign.id))
                await _decree(sitting, asker, campaign, act="filled", figures=(count,))
            return campaign

    async def start(self, asker: Asker, which: Which) -> Campaign:
        async def act(sitting: RetriedSitting) -> Campaign:
            campaign = await _mastered(sitting, asker, which, "signup")
            charter, entrants = campaign.charter, campaign.entrants.values()
            if any(entrant.status == "pending" for entrant in entrants):
                raise Refusal(
                    tr("Some rosters wait for you. First approve or drop them, in Manage.")
                )
            if len(entrants) < (fewest := campaign.format.fewest_entrants):
                lack = tr_count(
                    "It needs a player, and has {joined}.",
                    "It needs at least {count} players, and has {joined}.",
                    fewest,
                    joined=len(entrants),
                )
                advice = tr("Press Join to play, or add computer captains in Manage.")
                raise Refusal(f"{lack} {advice}")
            if all(entrant.is_computer for entrant in entrants):
                raise Refusal(tr("It needs a player who is not a computer. Press Join to play."))
            await eligibility.check_rosters(sitting.tx, campaign)
            count = campaign.format.round_count(len(entrants), charter.rounds)
            await campaigns.update(sitting.tx, campaign, rounds=count)
            await opening.take_masters_time_zone(sitting.tx, campaign)
            await sitting.announce(campaign, SignUp(campaign=campaign.id))
            await runner_of(sitting, campaign).start(sitting.slow_work)
            return campaign

        return await self._desk.retrying(act, member=asker.user)

    async def pause(self, asker: Asker, which: Which) -> Campaign:
        async with self._desk.sitting() as sitting:
            campaign = await _mastered(sitting, asker, which, "running")
            left = {
                kind: max(0, timer.due_at - sitting.now)
                for kind in _CLOCKS
                if (timer := await timers.find(sitting.tx, campaign.id, kind))
            }
            await timers.clear_campaign(sitting.tx, campaign.id)
            await schedule.set_clock(sitting, campaign, "tally", sitting.now)
            going = [each for each in await live_battles(sitting.tx, campaign) if not each.paused]
            for battle in going:
                await rulings.pause(sitting, battle)
            stopped = tuple(battle.id for battle in going)
            await campaigns.update(
                sitting.tx, campaign, "paused", paused_with=left, paused_battles=stopped
            )
            return await _decree(sitting, asker, campaign, act="paused")

    async def resume(self, asker: Asker, which: Which) -> Campaign:
        async with self._desk.sitting() as sitting:
            campaign = await _mastered(sitting, asker, which, "paused")
            left = campaign.progress.paused_with or {}
            for kind in _CLOCKS:
                if kind in left:
                    await schedule.set_clock(sitting, campaign, kind, sitting.now + left[kind])
            await schedule.set_clock(sitting, campaign, "tally", sitting.now)
            await campaigns.update(sitting.tx, campaign, "running", paused_with=None)
            for battle, secrets in await _live_with_secrets(sitting, campaign):
                if battle.paused and battle.id in campaign.progress.paused_battles:
                    await rulings.resume(sitting, battle, secrets)
            return await _decree(sitting, asker, campaign, act="resumed")

    async def extend(self, asker: Asker, which: Which, seconds: int) -> Campaign:
        """The round, its muster and every turn under way."""
        async with self._desk.sitting() as sitting:
            campaign = await _find_as_master(sitting, asker, which, "running")
            if (left := campaign.progress.paused_with) is not None and campaign.status == "paused":
                longer = {kind: each + seconds for kind, each in left.items()}
                await campaigns.update(sitting.tx, campaign, paused_with=longer)
            else:
                _check_stage(campaign, "running")
            for kind in _CLOCKS:
                if timer := await timers.find(sitting.tx, campaign.id, kind):
                    await schedule.set_clock(sitting, campaign, kind, timer.due_at + seconds)
            for battle in await live_battles(sitting.tx, campaign):
                await rulings.extend(sitting, battle, seconds)
            await runner_of(sitting, campaign).note_extension(seconds)
            return await _decree(sitting, asker, campaign, act="extended", figures=(seconds,))

    async def drop(self, asker: Asker, which: Which, player: MemberId) -> Campaign:
        async with self._desk.sitting() as sitting:
            campaign = await _mastered(sitting, asker, which)
            await runner_of(sitting, campaign).drop(entrant_in(campaign, player), asker.user)
            return campaign

    async def drop_entrant(self, asker: Asker, number: CampaignId, who: EntrantId) -> Campaign:
        """By their number, so it may be a computer captain."""
        async with self._desk.sitting() as sitting:
            campaign = await _mastered(sitting, asker, number)
            if (entrant := _entrant(campaign, who)).is_out:
                raise Refusal(tr("That player is already out, so nothing changed."))
            await runner_of(sitting, campaign).drop(entrant, asker.user)
            return campaign

    async def substitute(self, asker: Asker, which: Which, old: MemberId, new: Asker) -> Campaign:
        """The newcomer takes over the ships and any battle, even of one who has left."""
        async with self._desk.sitting() as sitting:
            campaign = await _mastered(sitting, asker, which)
            entrant = campaign.entrant_of(old) or entrant_in(campaign, old)
            return await _substitute(sitting, asker, campaign, entrant, new)

    async def substitute_entrant(
        self, asker: Asker, number: CampaignId, old: EntrantId, new: Asker
    ) -> Campaign:
        async with self._desk.sitting() as sitting:
            campaign = await _mastered(sitting, asker, number)
            return await _substitute(sitting, asker, campaign, _entrant(campaign, old), new)

    async def overrule(
        self,
        asker: Asker,
        which: Which,
        player: MemberId,
        number: int,
        points: int,
        battle: BattleId | None = None,
    ) -> Campaign:
        """Only the points change: ships, income and the ladder stay as the battle left them."""
        async with self._desk.sitting() as sitting:
            campaign = await _find_as_master(sitting, asker, which, None)
            entrant = campaign.entrant_of(player)
            if entrant is None:
                raise Refusal(tr("That player had no fixture in round {round}.", round=number))
            return await _overrule(
                sitting, asker, campaign, Verdict(entrant, number, points, battle)
            )

    async def overrule_entrant(
        self,
        asker: Asker,
        number: CampaignId,
        who: EntrantId,
        round_number: int,
        points: int,
        battle: BattleId | None,
    ) -> Campaign:
        async with self._desk.sitting() as sitting:
            campaign = await _find_as_master(sitting, asker, number, None)
            verdict = Verdict(_entrant(campaign, who), round_number, points, battle)
            return await _overrule(sitting, asker, campaign, verdict)

    async def move(self, asker: Asker, which: Which) -> Campaign:
        """To the asker's channel, with any battle whose log has nowhere to go."""
        async with self._desk.sitting() as sitting:
            campaign, here = await _find_as_master(sitting, asker, which, None), asker.channel
            await campaigns.update(
                sitting.tx,
                campaign,
                channel=here,
                channel_lost=False,
                signup_message=None,
                posts={},
            )
            await _decree(sitting, asker, campaign, act="moved")
            if campaign.status == "signup":
                await sitting.announce(campaign, SignUp(campaign=campaign.id))
            if campaign.status == "finished":
                await sitting.announce(campaign, Chronicle(campaign=campaign.id))
            for battle in await live_battles(sitting.tx, campaign):
                if battle.place.log is None:
                    await rulings.move(sitting, battle, here)
            return campaign

    async def managed(self, asker: Asker, number: CampaignId) -> Campaign:
        """At any stage, for somebody who may manage it."""
        async with self._desk.reading() as tx:
            campaign = await find(tx, asker, number)
            await check_master(tx, asker, campaign)
            return campaign

    async def mastered(self, asker: Asker, which: Which) -> Campaign:
        async with self._desk.sitting() as sitting:
            return await _mastered(sitting, asker, which)

    async def end(self, asker: Asker, number: CampaignId) -> Campaign:
        """Early, on the results so far. Battles under way end with no result."""
        async with self._desk.sitting() as sitting:
            campaign = await _mastered(sitting, asker, number)
            await runner_of(sitting, campaign).cut_short()
            for battle in await live_battles(sitting.tx, campaign):
                noted = await battles.note_act(sitting.tx, battle, "campaign_ended")
                await play.end(sitting, noted, endings.VOIDED)
            await _decree(sitting, asker, campaign, act="ended")
            if campaign.status == "signup":
                await campaigns.update(sitting.tx, campaign, "cancelled")
                await sitting.announce(campaign, SignUp(campaign=campaign.id))
            else:
                await schedule.finish(sitting, campaign)
            return campaign


def _entrant(campaign: Campaign, number: EntrantId) -> Entrant:
    if number not in campaign.entrants:
        raise Refusal(tr("That player is no longer in the campaign, so nothing changed."))
    return campaign.entrants[number]


async def _substitute(
    sitting: Sitting, asker: Asker, campaign: Campaign, old: Entrant, new: Asker
) -> Campaign:
    names = old.name, new.name
    await _decree(sitting, asker, campaign, act="substituted", names=names, pings=[new.user])
    await runner_of(sitting, campaign).substitute(old, new)
    return campaign


async def _overrule(
    sitting: Sitting, asker: Asker, campaign: Campaign, verdict: Verdict
) -> Campaign:
    await runner_of(sitting, campaign).overrule(verdict)
    names, figures = (verdict.entrant.name,), (verdict.round, verdict.points, 4 - verdict.points)
    await _decree(sitting, asker, campaign, act="overruled", names=names, figures=figures)
    if campaign.status == "finished":
        await backings.settle(sitting.tx, campaign, campaign.backed_winner())
        await sitting.announce(campaign, Chronicle(campaign=campaign.id))
    return campaign


async def _find_as_master(
    sitting: Sitting, asker: Asker, which: Which, likely: Stage | None
) -> Campaign:
    campaign = await find(sitting.tx, asker, which, likely, guess=False)
    await check_master(sitting.tx, asker, campaign)
    return campaign


async def _mastered(
    sitting: Sitting, asker: Asker, which: Which, needed: Stage | None = None
) -> Campaign:
    campaign = await _find_as_master(sitting, asker, which, needed)
    _check_stage(campaign, needed)
    return campaign


def _check_stage(campaign: Campaign, needed: Stage | None) -> None:
    check_unfinished(campaign)
    if needed not in {None, campaign.status}:
        raise Refusal(tr(_AT_STAGE[campaign.status], campaign=quoted(campaign.charter.name)))


async def _live_with_secrets(sitting: Sitting, campaign: Campaign) -> list[tuple[Battle, Secrets]]:
    live = await live_battles(sitting.tx, campaign)
    found = [await battles.get_with_secrets(sitting.tx, each.server, each.id) for each in live]
    return [each for each in found if each]


async def _decree(
    sitting: Sitting,
    asker: Asker,
    campaign: Campaign,
    act: MastersAct,
    names: tuple[str, ...] = (),
    figures: tuple[int, ...] = (),
    pings: Sequence[MemberId] = (),
) -> Campaign:
    """Those who are in their quiet hours, or on leave, are not pinged."""
    wishes = await players.preferences(sitting.tx, campaign.server, pings)
    mentioned, direct, _ = sort_calls(wishes, sitting.now)
    decree = Decree(
        campaign=campaign.id,
        by=asker.user,
        act=act,
        names=names,
        figures=figures,
        pings=(*mentioned, *direct),
    )
    await sitting.announce(campaign, decree)
    return campaign
