"""Moving a campaign on, inside a use case's transaction."""

from collections.abc import Mapping
from dataclasses import replace

from starduel_rules.campaign import pairings
from starduel_rules.campaign.carry_over import paid
from starduel_rules.core.ruleset import SIDES
from starduel_rules.referee import play
from starduel_rules.referee.availability import fair_deadline, sort_calls
from starduel_rules.referee.desk import Sitting
from starduel_rules.store import battles, campaigns, players, timers
from starduel_rules.store.battle import Battle, Place, Seat
from starduel_rules.store.campaign import Campaign, Fixture
from starduel_rules.store.notices import Chronicle, MusterCall, RoundOpens, RoundUp
from starduel_rules.store.players import Preferences
from starduel_rules.store.timers import CampaignKind, Timer

WALKOVER = 4


async def set_clock(sitting: Sitting, campaign: Campaign, kind: CampaignKind, due_at: int) -> None:
    await sitting.set_timers(Timer(campaign.id, kind, 0, campaign.server, due_at, due_at))


async def open_round(sitting: Sitting, campaign: Campaign) -> None:
    tx, charter, number = sitting.tx, campaign.charter, campaign.progress.round + 1
    await _pair(sitting, campaign, number)
    for entrant in list(campaign.entrants.values()):
        ready = not campaign.quartermaster.has_choice(entrant.holdings)
        await campaigns.save_entrant(tx, campaign, entrant, ready=ready)
        await campaigns.save_plan(tx, campaign, entrant, None)
    choosing = [entrant.player for entrant in campaign.choosing() if entrant.player]
    wishes = await players.preferences(tx, campaign.server, choosing)
    if choosing:
        length = min(charter.terms.pace, charter.round_length // 4)
        # Quiet hours are waited out, but not leave, and never past the middle of the round.
        awake = [each.but(leave_until=0) for each in wishes.values()]
        ends = fair_deadline(sitting.now + length, awake, length)
        await set_clock(
            sitting, campaign, "muster", min(ends, sitting.now + charter.round_length // 2)
        )
    await set_clock(sitting, campaign, "round", sitting.now + charter.round_length)
    pings = await _reach(sitting, campaign, wishes)
    await sitting.announce(campaign, RoundOpens(campaign=campaign.id, round=number, pings=pings))
    await set_clock(sitting, campaign, "tally", sitting.now)


async def call(sitting: Sitting, campaign: Campaign, player: int) -> None:
    """Asks one player what they send, if that is still open."""
    if campaign.entrant_of(player) in campaign.choosing():
        wishes = await players.preferences(sitting.tx, campaign.server, [player])
        if await _reach(sitting, campaign, wishes):
            notice = MusterCall(campaign=campaign.id, user=player, direct=False)
            await sitting.announce(campaign, notice)


async def move_on(sitting: Sitting, campaign: Campaign) -> None:
    """Does the next thing that is due, and asks to be called again while there may be more.

    One battle to a transaction keeps a round of 32 from holding up anybody's press.
    """
    if campaign.status != "running":
        return
    await _settle_unplayable(sitting, campaign)
    for fixture in campaign.of_round():
        if fixture.points is None and await _tend(sitting, campaign, fixture):
            await set_clock(sitting, campaign, "tally", sitting.now)
            return
    if all(fixture.points for fixture in campaign.of_round()):
        await _close_round(sitting, campaign)


async def finish(sitting: Sitting, campaign: Campaign) -> None:
    await timers.clear_campaign(sitting.tx, campaign.id)
    await campaigns.update(sitting.tx, campaign, "finished")
    await sitting.announce(campaign, Chronicle(campaign=campaign.id))


async def _reach(
    sitting: Sitting, campaign: Campaign, called: Mapping[int, Preferences]
) -> list[int]:
    mentioned, direct, later = sort_calls(called, sitting.now)
    for user in direct:
        notice = MusterCall(campaign=campaign.id, user=user, direct=True)
        await sitting.announce(campaign, notice, lane=f"dm {user}")
    for user, moment in later.items():
        await sitting.set_timers(
            Timer(campaign.id, "muster_call", user, campaign.server, moment, moment)
        )
    return mentioned


async def _pair(sitting: Sitting, campaign: Campaign, number: int) -> None:
    await campaigns.update(sitting.tx, campaign, "running", round=number)
    fixtures = [Fixture(number, *pair) for pair in _pairs(campaign)]
    await campaigns.save_fixtures(sitting.tx, campaign, fixtures)
    await _settle_unplayable(sitting, campaign)


def _pairs(campaign: Campaign) -> list[pairings.Pair]:
    if campaign.charter.format != "swiss":
        return pairings.round_robin(list(campaign.entrants), campaign.progress.round)
    table = [row for row in campaign.standings() if campaign.entrants[row.entrant].status == "in"]
    played = [(fixture.first, fixture.second) for fixture in campaign.fixtures]
    return pairings.swiss({row.entrant: row.points for row in table}, played)


async def _settle_unplayable(sitting: Sitting, campaign: Campaign) -> None:
    """Byes and walkovers. In a league everyone has one bye or none, so it is worth nothing."""
    settled = []
    for fixture in campaign.of_round():
        present = [campaign.entrants[number].status == "in" for number in fixture.sides]
        if fixture.points or fixture.battle or present == [True, True]:
            continue
        if fixture.second is None:
            present = [present[0] and campaign.charter.format == "swiss", False]
        settled.append(replace(fixture, points=(WALKOVER * present[0], WALKOVER * present[1])))
    await campaigns.save_fixtures(sitting.tx, campaign, settled)


async def _tend(sitting: Sitting, campaign: Campaign, fixture: Fixture) -> bool:
    """Starts, finishes or scores the fixture's battle. False if it must be left to its players."""
    if fixture.battle is None:
        ready = all(campaign.entrants[number].ready for number in fixture.sides)
        if due := ready or campaign.muster_ends is None:
            await _start_battle(sitting, campaign, fixture)
        return due
    found = await battles.get_with_secrets(sitting.tx, campaign.server, fixture.battle)
    assert found is not None
    battle, secrets = found
    if battle.outcome is None:
        if campaign.round_ends is None:
            await play.play_out(sitting, battle, secrets)
        return campaign.round_ends is None
    await campaigns.save_fixtures(
        sitting.tx, campaign, [replace(fixture, points=battle.outcome.points)]
    )
    if campaign.charter.carry_over:
        entrants = [campaign.entrants[number] for number in fixture.sides]
        conceded = battle.outcome.kind in {"resigned", "forfeited"}
        gave_up = [side for side in SIDES if conceded and side != battle.outcome.winner]
        home = campaign.quartermaster.bring_home(
            [e.holdings for e in entrants], secrets.state, gave_up
        )
        for entrant, holdings in zip(entrants, home, strict=True):
            await campaigns.save_entrant(sitting.tx, campaign, entrant, holdings=holdings)
    return True


async def _start_battle(sitting: Sitting, campaign: Campaign, fixture: Fixture) -> None:
    tx, quartermaster, terms = sitting.tx, campaign.quartermaster, campaign.charter.terms
    seats: list[Seat] = []
    damage, strength = [], [0, 0]
    for side, number in zip(SIDES, fixture.sides, strict=True):
        entrant = campaign.entrants[number]
        plan = await campaigns.plan_of(tx, campaign, entrant)
        holdings = quartermaster.carry_out(entrant.holdings, plan)
        await campaigns.save_entrant(tx, campaign, entrant, holdings=holdings, ready=True)
        designs, wear = quartermaster.sortie(holdings)
        damage += wear
        for design in designs:
            seats.append(Seat(len(seats), side, entrant.player, entrant.name, design))
            strength[side] += terms.rating(design)
    # A lopsided fixture is kept off the ladder, as a lifted cap would be.
    lifted = max(strength) > terms.rules.usual_cap(min(strength))
    terms = terms.but(campaign=campaign.id, damage=tuple(damage), cap_lifted=lifted)
    place = Place(channel=campaign.progress.channel, log=campaign.progress.channel)
    battle = await battles.add(tx, Battle(0, campaign.server, "draft", terms, place), sitting.now)
    await campaigns.save_fixtures(tx, campaign, [replace(fixture, battle=battle.id)])
    await play.begin(sitting, await battles.set_seats(tx, battle, seats))


async def _close_round(sitting: Sitting, campaign: Campaign) -> None:
    progress = campaign.progress
    await timers.clear_campaign(sitting.tx, campaign.id)
    await sitting.announce(campaign, RoundUp(campaign=campaign.id, round=progress.round))
    still_in = sum(entrant.status == "in" for entrant in campaign.entrants.values())
    if progress.round == progress.rounds or still_in < 2:
        # Those who left forfeit the rounds that there is now no point in opening.
        for number in range(progress.round + 1, progress.rounds + 1) if still_in else ():
            await _pair(sitting, campaign, number)
        await finish(sitting, campaign)
        return
    for fixture in campaign.of_round() if campaign.charter.carry_over else ():
        for number, points in zip(fixture.sides, fixture.points or (), strict=False):
            entrant = campaign.entrants[number]
            income = paid(entrant.holdings, points if fixture.battle else WALKOVER)
            await campaigns.save_entrant(sitting.tx, campaign, entrant, holdings=income)
    await open_round(sitting, campaign)
