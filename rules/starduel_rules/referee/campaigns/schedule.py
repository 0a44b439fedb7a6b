"""Moving a campaign on, inside a use case's transaction."""

from collections.abc import Sequence
from dataclasses import replace

from starduel_rules.campaign.carry_over import paid
from starduel_rules.core.ids import MemberId
from starduel_rules.referee.campaigns.tournament import fixtures
from starduel_rules.referee.desk import RetriedSitting, Sitting
from starduel_rules.referee.members import following
from starduel_rules.referee.time.availability import fair_deadline, sort_calls
from starduel_rules.store import campaigns, players, timers
from starduel_rules.store.campaign import Campaign, Fixture
from starduel_rules.store.notices import Chronicle, Decree, MusterCall, RoundOpens, RoundUp, SignUp
from starduel_rules.store.timers import CampaignKind


async def set_clock(sitting: Sitting, campaign: Campaign, kind: CampaignKind, due_at: int) -> None:
    await sitting.set_timers(timers.for_campaign(campaign.server, campaign.id, kind, due_at))


async def open_round(sitting: Sitting, campaign: Campaign) -> None:
    tx, number = sitting.tx, campaign.progress.round + 1
    await _pair(sitting, campaign, number)
    for entrant in list(campaign.entrants.values()):
        ready = entrant.is_computer or not campaign.quartermaster.has_choice(entrant.holdings)
        await campaigns.save_entrant(tx, campaign, replace(entrant, ready=ready))
        await campaigns.save_plan(tx, campaign, entrant, None)
    await start_clocks(sitting, campaign)


async def start_clocks(sitting: Sitting, campaign: Campaign, follows: Sequence[str] = ()) -> None:
    """For a round that is now open. `follows` are lanes whose posts go before its own."""
    charter = campaign.charter
    if choosing := [entrant.player for entrant in campaign.choosing() if entrant.player]:
        wishes = await players.preferences(sitting.tx, campaign.server, choosing)
        length = min(charter.terms.pace, charter.round_length // 4)
        # Quiet hours are waited out, but not leave, and never past the middle of the round.
        awake = [each.but(leave_until=0) for each in wishes.values()]
        ends = fair_deadline(sitting.now + length, awake, length)
        await set_clock(
            sitting, campaign, "muster", min(ends, sitting.now + charter.round_length // 2)
        )
    await set_clock(sitting, campaign, "round", sitting.now + charter.round_length)
    await _announce_round(sitting, campaign, follows)
    await following.tell_of_campaign(sitting, campaign)
    await set_clock(sitting, campaign, "tally", sitting.now)


async def call(sitting: Sitting, campaign: Campaign, player: MemberId) -> None:
    """Asks one player what they send, or warns them, if that still holds."""
    if player in campaign.to_call() and await _reach(sitting, campaign, [player]):
        notice = MusterCall(campaign=campaign.id, user=player, direct=False)
        await sitting.announce(campaign, notice)


async def recap(sitting: Sitting, campaign: Campaign) -> None:
    """After a restore, which may have undone sign-ups, choices of ships and whole rounds."""
    await sitting.announce(campaign, Decree(campaign=campaign.id, by=None, act="restored"))
    if campaign.status == "signup":
        await sitting.announce(campaign, SignUp(campaign=campaign.id))
    elif campaign.status == "running":
        await _announce_round(sitting, campaign)


async def move_on(sitting: RetriedSitting, campaign: Campaign) -> None:
    """Does the next thing that is due, and asks to be called again while there may be more.

    One battle to a transaction keeps a round of 32 from holding up anybody's press.
    """
    if campaign.status not in {"running", "paused"}:
        return
    is_running = campaign.status == "running"
    # A pause stops the clocks, but the table still follows the results.
    see_to = fixtures.tend if is_running else fixtures.score_if_over
    await fixtures.settle_unplayable(sitting, campaign)
    for fixture in campaign.of_round():
        if fixture.points is None and await see_to(sitting, campaign, fixture):
            await set_clock(sitting, campaign, "tally", sitting.now)
            return
    if is_running and all(fixture.points for fixture in campaign.of_round()):
        await _close_round(sitting, campaign)


async def finish(sitting: Sitting, campaign: Campaign) -> None:
    await timers.clear_campaign(sitting.tx, campaign.id)
    await campaigns.update(sitting.tx, campaign, "finished")
    await sitting.announce(
        campaign, Chronicle(campaign=campaign.id), follows=campaign.battle_lanes()
    )
    await following.tell_of_campaign(sitting, campaign)


async def _announce_round(
    sitting: Sitting, campaign: Campaign, follows: Sequence[str] = ()
) -> None:
    pings = await _reach(sitting, campaign, campaign.to_call())
    notice = RoundOpens(campaign=campaign.id, round=campaign.progress.round, pings=pings)
    await sitting.announce(campaign, notice, follows=follows)


async def _reach(sitting: Sitting, campaign: Campaign, users: list[MemberId]) -> list[MemberId]:
    """Sends DMs and holds back pings for later. Returns those who are to be mentioned now."""
    called = await players.preferences(sitting.tx, campaign.server, users)
    mentioned, direct, later = sort_calls(called, sitting.now)
    for user in direct:
        notice = MusterCall(campaign=campaign.id, user=user, direct=True)
        await sitting.announce(campaign, notice, lane=f"dm {user}")
    for user, moment in later.items():
        await sitting.set_timers(
            timers.for_campaign(campaign.server, campaign.id, "muster_call", moment, user)
        )
    return mentioned


async def _pair(sitting: Sitting, campaign: Campaign, number: int) -> None:
    await campaigns.update(sitting.tx, campaign, "running", round=number)
    pairs = campaign.format.pairs(campaign.field(), number)
    await campaigns.save_fixtures(sitting.tx, campaign, [Fixture(number, *pair) for pair in pairs])
    await fixtures.settle_unplayable(sitting, campaign)


async def _close_round(sitting: Sitting, campaign: Campaign) -> None:
    round_up = RoundUp(campaign=campaign.id, round=campaign.progress.round)
    await timers.clear_campaign(sitting.tx, campaign.id)
    await sitting.announce(campaign, round_up, follows=campaign.battle_lanes())
    still_in = len(campaign.field().points)
    if still_in >= 2 and _has_next_round(campaign):
        if campaign.charter.carry_over:
            await _pay_incomes(sitting, campaign)
        await open_round(sitting, campaign)
        return
    if still_in >= 2 and campaign.progress.round < campaign.progress.rounds:
        await sitting.announce(campaign, Decree(campaign=campaign.id, by=None, act="exhausted"))
    # Those who left forfeit the rounds that there is now no point in opening.
    while still_in == 1 and _has_next_round(campaign):
        await _pair(sitting, campaign, campaign.progress.round + 1)
    await finish(sitting, campaign)


def _has_next_round(campaign: Campaign) -> bool:
    progress = campaign.progress
    return progress.round < progress.rounds and campaign.format.can_go_on(campaign.field())


async def _pay_incomes(sitting: Sitting, campaign: Campaign) -> None:
    """One who fought no battle has nothing to mend, and is paid as a winner is."""
    for fixture in campaign.of_round():
        assert fixture.points is not None
        for number, points in zip(fixture.sides, fixture.points, strict=False):
            entrant = campaign.holders()[campaign.entrants[number].place]
            holdings = paid(entrant.holdings, points if fixture.battle else fixtures.WALKOVER)
            await campaigns.save_entrant(sitting.tx, campaign, replace(entrant, holdings=holdings))
