"""Moving a tournament on, inside a use case's transaction."""

from dataclasses import replace
from math import inf

from starduel_rules.campaign.carry_over import paid
from starduel_rules.referee.campaigns import schedule
from starduel_rules.referee.campaigns.tournament import fixtures
from starduel_rules.referee.desk import RetriedSitting, Sitting
from starduel_rules.skill import Skill
from starduel_rules.store import campaigns, ladder, timers, tournaments
from starduel_rules.store.notices import Decree, RoundUp
from starduel_rules.store.tournament import Fixture, Tournament


async def start(sitting: Sitting, campaign: Tournament) -> None:
    if campaign.format.is_seeded:
        await _seed(sitting, campaign)
    await _open_round(sitting, campaign)


async def move_on(sitting: RetriedSitting, campaign: Tournament) -> None:
    """Does the next thing that is due, and asks to be called again while there may be more.

    One battle to a transaction keeps a round of 32 from holding up anybody's press.
    """
    is_running = campaign.status == "running"
    # A pause stops the clocks, but the table still follows the results.
    see_to = fixtures.tend if is_running else fixtures.score_if_over
    await fixtures.settle_unplayable(sitting, campaign)
    for fixture in campaign.of_round():
        if fixture.points is None and await see_to(sitting, campaign, fixture):
            await schedule.set_clock(sitting, campaign, "tally", sitting.now)
            return
    if is_running and all(fixture.points for fixture in campaign.of_round()):
        await _close_round(sitting, campaign)


async def _seed(sitting: Sitting, campaign: Tournament) -> None:
    """Equal ratings go in the order of joining, and computers come last."""
    ratings, game = {}, campaign.charter.terms.game
    for each in campaign.entrants.values():
        if each.player:
            rungs = await ladder.of_player(sitting.tx, campaign.server, game, each.player)
            ratings[each.place] = (rungs[ladder.OWN] if rungs else Skill()).rating
    best_first = sorted(campaign.holders(), key=lambda place: -ratings.get(place, -inf))
    await campaigns.update(sitting.tx, campaign, seeds=tuple(best_first))


async def _open_round(sitting: Sitting, campaign: Tournament) -> None:
    tx, number = sitting.tx, campaign.progress.round + 1
    await _pair(sitting, campaign, number)
    for entrant in list(campaign.entrants.values()):
        ready = entrant.is_computer or not campaign.quartermaster.has_choice(entrant.holdings)
        await campaigns.save_entrant(tx, campaign, replace(entrant, ready=ready))
        await campaigns.save_plan(tx, campaign, entrant, None)
    await schedule.start_clocks(sitting, campaign)
    await schedule.tell_of_round(sitting, campaign)


async def _pair(sitting: Sitting, campaign: Tournament, number: int) -> None:
    await campaigns.update(sitting.tx, campaign, "running", round=number)
    pairs = campaign.format.pairs(campaign.field(), number)
    await tournaments.save_fixtures(
        sitting.tx, campaign, [Fixture(number, *pair) for pair in pairs]
    )
    await fixtures.settle_unplayable(sitting, campaign)


async def _close_round(sitting: Sitting, campaign: Tournament) -> None:
    round_up = RoundUp(campaign=campaign.id, round=campaign.progress.round)
    await timers.clear_campaign(sitting.tx, campaign.id)
    await sitting.announce(campaign, round_up, follows=campaign.battle_lanes())
    still_in = len(campaign.field().points)
    if still_in >= 2 and _has_next_round(campaign):
        if campaign.charter.carry_over:
            await _pay_incomes(sitting, campaign)
        await _open_round(sitting, campaign)
        return
    if still_in >= 2 and campaign.progress.round < campaign.progress.rounds:
        await sitting.announce(campaign, Decree(campaign=campaign.id, by=None, act="exhausted"))
    # Those who left forfeit the rounds that there is now no point in opening.
    while still_in == 1 and _has_next_round(campaign):
        await _pair(sitting, campaign, campaign.progress.round + 1)
    await schedule.finish(sitting, campaign)


def _has_next_round(campaign: Tournament) -> bool:
    progress = campaign.progress
    return progress.round < progress.rounds and campaign.format.can_go_on(campaign.field())


async def _pay_incomes(sitting: Sitting, campaign: Tournament) -> None:
    """One who fought no battle has nothing to mend, and is paid as a winner is."""
    for fixture in campaign.of_round():
        assert fixture.points is not None
        for number, points in zip(fixture.sides, fixture.points, strict=False):
            entrant = campaign.holders()[campaign.entrants[number].place]
            fought = fixture.battle is not None
            holdings = paid(
                entrant.holdings, points if fought else fixtures.WALKOVER, fought=fought
            )
            await campaigns.save_entrant(sitting.tx, campaign, replace(entrant, holdings=holdings))
