"""One of a round's fixtures, from its muster to its score, inside a use case's transaction."""

from dataclasses import replace

from starduel_rules.core import endings
from starduel_rules.core.pieces import SIDES, Design, Outcome, Position, Side
from starduel_rules.referee.battles import play
from starduel_rules.referee.campaigns import arranged, attendance
from starduel_rules.referee.desk import RetriedSitting, Sitting
from starduel_rules.store import campaigns, tournaments
from starduel_rules.store.battle import Battle, Seat
from starduel_rules.store.campaign import Entrant
from starduel_rules.store.tournament import Fixture, Tournament

WALKOVER = 4


async def settle_unplayable(sitting: Sitting, campaign: Tournament) -> None:
    """Scores the round's byes, and the walkovers against those who have left."""
    settled = []
    for fixture in campaign.of_round():
        is_in = [campaign.entrants[number].status == "in" for number in fixture.sides]
        if not fixture.is_mustering or is_in == [True, True]:
            continue
        if fixture.second is None:
            points = campaign.format.bye_points if is_in[0] else 0, 0
        else:
            points = WALKOVER if is_in[0] else 0, WALKOVER if is_in[1] else 0
        forfeited = is_in == [False, False] and campaign.format.absent_pairs_forfeit
        settled.append(replace(fixture, points=points, forfeited=forfeited))
    await tournaments.save_fixtures(sitting.tx, campaign, settled)


async def tend(sitting: RetriedSitting, campaign: Tournament, fixture: Fixture) -> bool:
    """Starts, finishes or scores the fixture's battle. False if it must be left to its players."""
    # A timer is deleted as it rings, so a date that is missing is one that has passed.
    muster_is_over, round_is_over = campaign.muster_ends is None, campaign.round_ends is None
    if fixture.battle is None:
        if not (muster_is_over or all(campaign.entrants[n].ready for n in fixture.sides)):
            return False
        await _start(sitting, campaign, fixture)
        return True
    if await score_if_over(sitting, campaign, fixture):
        return True
    if round_is_over and (found := await arranged.load(sitting, campaign, fixture.battle)):
        if await _is_forfeited(sitting, campaign, found[0]):
            await play.end(sitting, found[0], endings.ABANDONED)
        else:
            await play.play_out(sitting, *found)
        return True
    return False


async def score_if_over(sitting: Sitting, campaign: Tournament, fixture: Fixture | None) -> bool:
    if fixture is None or fixture.battle is None or fixture.points:
        return False
    if (found := await arranged.load(sitting, campaign, fixture.battle)) is None:
        return False
    battle, secrets = found
    if battle.outcome is None:
        return False
    scored = replace(fixture, points=battle.outcome.points)
    if await _is_forfeited(sitting, campaign, battle):
        scored = replace(fixture, points=(0, 0), forfeited=True)
    await tournaments.save_fixtures(sitting.tx, campaign, [scored])
    if campaign.charter.carry_over:
        await _bring_home(sitting, campaign, fixture, battle.outcome, secrets.state)
    await attendance.take(sitting, campaign, battle)
    return True


async def _is_forfeited(sitting: Sitting, campaign: Tournament, battle: Battle) -> bool:
    """By both sides."""
    if not campaign.format.absent_pairs_forfeit:
        return False
    return await attendance.nobody_came(sitting, campaign, battle)


async def _start(sitting: RetriedSitting, campaign: Tournament, fixture: Fixture) -> None:
    tx, quartermaster = sitting.tx, campaign.quartermaster
    seats: list[Seat] = []
    damage: list[int] = []
    for side, number in zip(SIDES, fixture.sides, strict=True):
        entrant = campaign.entrants[number]
        plan = await campaigns.plan_of(tx, campaign, entrant)
        holdings = quartermaster.carry_out(entrant.holdings, plan)
        await campaigns.save_entrant(tx, campaign, replace(entrant, holdings=holdings, ready=True))
        designs, wear = quartermaster.sortie(holdings)
        for design in designs:
            seats.append(_seat(len(seats), side, entrant, design))
        damage += wear
    terms = campaign.charter.terms_of(fixture.round).but(damage=tuple(damage))
    caretaker = terms.rules.caretaker(campaign.charter.level)
    battle = await arranged.launch(sitting, campaign, terms.rules, terms, seats, caretaker)
    await tournaments.save_fixtures(tx, campaign, [replace(fixture, battle=battle)])


def _seat(number: int, side: Side, entrant: Entrant, design: Design) -> Seat:
    return Seat(
        number,
        side,
        entrant.player,
        entrant.name,
        design,
        entrant.author,
        substitute="before" if entrant.untried else None,
        silent=True,
    )


async def _bring_home(
    sitting: Sitting, campaign: Tournament, fixture: Fixture, outcome: Outcome, state: Position
) -> None:
    entrants = [campaign.entrants[number] for number in fixture.sides]
    gave_up = [side for side in SIDES if side == endings.side_that_gave_up(outcome)]
    home = campaign.quartermaster.bring_home([each.holdings for each in entrants], state, gave_up)
    for entrant, holdings in zip(entrants, home, strict=True):
        await campaigns.save_entrant(sitting.tx, campaign, replace(entrant, holdings=holdings))
