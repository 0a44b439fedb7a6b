"""Moving a war on, inside a use case's transaction."""

from collections.abc import Sequence
from dataclasses import replace

from starduel_rules.core.dice import SeededDice
from starduel_rules.referee.campaigns import attendance, schedule
from starduel_rules.referee.campaigns.war import (
    clashes,
    daily,
    dealing,
    diplomacy,
    gallery,
    plans,
    talks,
)
from starduel_rules.referee.desk import RetriedSitting, Sitting
from starduel_rules.referee.upkeep.slow_work import SlowWork
from starduel_rules.store import campaigns, timers, wars
from starduel_rules.store.notices import Decree, Fighting
from starduel_rules.store.war import WarCampaign
from starduel_rules.war import pacts, turn
from starduel_rules.war.state import Chapter, Moves


async def start(sitting: Sitting, campaign: WarCampaign, slow_work: SlowWork | None) -> None:
    await dealing.set_up(sitting, campaign, slow_work)
    await _open_round(sitting, campaign, [])


async def move_on(sitting: RetriedSitting, campaign: WarCampaign) -> None:
    """Does the next thing that is due, and asks to be called again while there may be more."""
    is_running = campaign.status == "running"
    if not campaign.state.is_fighting:
        if is_running:
            await _await_moves(sitting, campaign)
        return
    [chapter] = await wars.chapters(sitting.tx, campaign.id, campaign.war.round)
    unsettled = [each for each in chapter.front.clashes if each.world not in chapter.results]
    for clash in unsettled:
        if await clashes.tend(sitting, campaign, chapter, clash):
            await _ask_again(sitting, campaign)
            return
    if is_running and not unsettled:
        await _close_round(sitting, campaign, chapter)


async def stop_waiting(sitting: Sitting, campaign: WarCampaign) -> None:
    """If it has been waiting for a player and now has one, the round starts afresh."""
    if campaign.state.is_waiting and campaign.playing() and campaign.status == "running":
        await wars.update(sitting.tx, campaign, is_waiting=False)
        await timers.clear_campaign(sitting.tx, campaign.id)
        await _start_clocks(sitting, campaign)


async def _ask_again(sitting: Sitting, campaign: WarCampaign) -> None:
    """A daily war keeps its place among all that share its hour, so their posts start at once."""
    due_at = min(sitting.now, campaign.state.closes_at or sitting.now)
    await schedule.set_clock(sitting, campaign, "tally", due_at)


async def _open_round(sitting: Sitting, campaign: WarCampaign, follows: Sequence[str]) -> None:
    await campaigns.update(sitting.tx, campaign, "running", round=campaign.war.round)
    for entrant in list(campaign.entrants.values()):
        await campaigns.save_entrant(sitting.tx, campaign, replace(entrant, ready=False))
    await diplomacy.let_computers_deal(sitting, campaign)
    await _start_clocks(sitting, campaign)
    await schedule.tell_of_round(sitting, campaign, follows)


async def _start_clocks(sitting: Sitting, campaign: WarCampaign) -> None:
    if campaign.charter.is_daily:
        await daily.open_orders(sitting, campaign)
    else:
        await schedule.start_clocks(sitting, campaign)


async def _await_moves(sitting: Sitting, campaign: WarCampaign) -> None:
    await stop_waiting(sitting, campaign)
    if campaign.playing():
        await _depart_when_due(sitting, campaign)
    elif not campaign.state.is_waiting:
        await wars.update(sitting.tx, campaign, is_waiting=True, closes_at=0)
        await timers.clear_campaign(sitting.tx, campaign.id)
        await schedule.start_clocks(sitting, campaign)
        await sitting.announce(campaign, Decree(campaign=campaign.id, by=None, act="waiting"))
    elif campaign.round_ends is None:
        await sitting.announce(campaign, Decree(campaign=campaign.id, by=None, act="abandoned"))
        await schedule.finish(sitting, campaign)


async def _depart_when_due(sitting: Sitting, campaign: WarCampaign) -> None:
    is_daily = campaign.charter.is_daily
    # A timer is deleted as it rings, so a date that is missing is one that has passed.
    if campaign.muster_ends is None or not (is_daily or campaign.choosing()):
        await _depart(sitting, campaign)
        await _ask_again(sitting, campaign)
        return
    # A faction that has just lost its last player may now have offers to answer.
    has_news = await diplomacy.let_computers_deal(sitting, campaign)
    if is_daily:
        has_news |= await daily.keep_the_hour(sitting, campaign)
        await daily.remind(sitting, campaign)
    if has_news:
        await diplomacy.make_public(sitting, campaign)


async def _depart(sitting: Sitting, campaign: WarCampaign) -> None:
    poll = await gallery.count(sitting, campaign)
    tx, war, secrets = sitting.tx, campaign.war, await wars.secrets_of(sitting.tx, campaign)
    moves: Moves = {}
    for faction in war.factions:
        if poll and poll.faction == faction and poll.stances:
            moves |= plans.by_stance(campaign, faction, secrets, poll.stances[0][0], {})
        else:
            moves |= plans.by_computer(campaign, faction, secrets)
    for late in campaign.choosing():
        pieces = campaign.pieces_of(late)
        came_late = any(campaign.state.postings[each].since == war.round for each in pieces)
        if not came_late and secrets.orders.keys().isdisjoint(pieces):
            await attendance.note_absent(sitting, campaign, late)
    traitors = [each for each in war.factions if diplomacy.is_betraying(campaign, each, secrets)]
    war = pacts.betray(war, traitors)
    front = turn.depart(war, moves, SeededDice(secrets.seed_of(war.round), war.round))
    await wars.save_chapter(tx, campaign, Chapter(before=war, moves=moves, front=front, poll=poll))
    await wars.save_orders(tx, campaign, {})
    await wars.change_intentions(tx, campaign, traitors=())
    await wars.update(tx, campaign, war=war, is_fighting=True)
    await timers.remove(tx, timers.for_campaign(campaign.server, campaign.id, "muster", 0))
    is_fought = any(clashes.is_flown_by_hand(campaign, clash) for clash in front.clashes)
    if is_fought and not campaign.charter.solo:
        await sitting.announce(campaign, Fighting(campaign=campaign.id, round=war.round))


async def _close_round(sitting: Sitting, campaign: WarCampaign, chapter: Chapter) -> None:
    after = turn.settle(chapter.before, chapter.front, chapter.results)
    await wars.save_chapter(sitting.tx, campaign, chapter.but(after=after))
    await wars.update(sitting.tx, campaign, war=after, is_fighting=False, leavers={})
    await timers.clear_campaign(sitting.tx, campaign.id)
    if after.is_over:
        await schedule.finish(sitting, campaign)
    else:
        await attendance.drop_absentees(sitting, campaign, campaign.battle_lanes())
        await talks.follow_commands(sitting, campaign)
        await _open_round(sitting, campaign, campaign.battle_lanes())
