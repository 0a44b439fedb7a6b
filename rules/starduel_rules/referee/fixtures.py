"""One of a round's fixtures, from its muster to its score, inside a use case's transaction."""

from dataclasses import replace

from starduel_rules.core import endings
from starduel_rules.core.pieces import SIDES, Outcome, Position
from starduel_rules.referee import play, troubles
from starduel_rules.referee.desk import Sitting
from starduel_rules.store import battles, campaigns
from starduel_rules.store.battle import Seat
from starduel_rules.store.campaign import Campaign, Fixture
from starduel_rules.store.troubles import SetAside, Unreadable

WALKOVER = 4


async def settle_unplayable(sitting: Sitting, campaign: Campaign) -> None:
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
        settled.append(replace(fixture, points=points))
    await campaigns.save_fixtures(sitting.tx, campaign, settled)


async def tend(sitting: Sitting, campaign: Campaign, fixture: Fixture) -> bool:
    """Starts, finishes or scores the fixture's battle. False if it must be left to its players."""
    # A timer is deleted as it rings, so a date that is missing is one that has passed.
    muster_is_over, round_is_over = campaign.muster_ends is None, campaign.round_ends is None
    if fixture.battle is None:
        if not (muster_is_over or all(campaign.entrants[n].ready for n in fixture.sides)):
            return False
        await _start(sitting, campaign, fixture)
        return True
    try:
        found = await battles.get_with_secrets(sitting.tx, campaign.server, fixture.battle)
    except (SetAside, Unreadable) as error:
        # The other fixtures go on. The round closes once the host has seen to this one.
        await troubles.set_aside(sitting, campaign.server, "battle", fixture.battle, error)
        return False
    assert found is not None
    battle, secrets = found
    if battle.outcome:
        await _score(sitting, campaign, fixture, battle.outcome, secrets.state)
        return True
    if round_is_over:
        await play.play_out(sitting, battle, secrets)
    return round_is_over


async def _start(sitting: Sitting, campaign: Campaign, fixture: Fixture) -> None:
    tx, quartermaster, terms = sitting.tx, campaign.quartermaster, campaign.charter.terms
    seats: list[Seat] = []
    damage, strengths = [], []
    for side, number in zip(SIDES, fixture.sides, strict=True):
        entrant = campaign.entrants[number]
        plan = await campaigns.plan_of(tx, campaign, entrant)
        holdings = quartermaster.carry_out(entrant.holdings, plan)
        await campaigns.save_entrant(tx, campaign, replace(entrant, holdings=holdings, ready=True))
        designs, wear = quartermaster.sortie(holdings)
        for design in designs:
            seats.append(
                Seat(len(seats), side, entrant.player, entrant.name, design, entrant.author)
            )
        damage += wear
        strengths.append(sum(map(terms.rating, designs)))
    lopsided = max(strengths) > terms.rules.usual_cap(min(strengths))
    terms = terms.but(campaign=campaign.id, damage=tuple(damage), lopsided=lopsided)
    battle = await battles.add(tx, campaign.server, campaign.progress.channel, terms, sitting.now)
    await campaigns.save_fixtures(tx, campaign, [replace(fixture, battle=battle.id)])
    await play.begin(sitting, await battles.set_seats(tx, battle, seats))


async def _score(
    sitting: Sitting, campaign: Campaign, fixture: Fixture, outcome: Outcome, state: Position
) -> None:
    await campaigns.save_fixtures(sitting.tx, campaign, [replace(fixture, points=outcome.points)])
    if not campaign.charter.carry_over:
        return
    entrants = [campaign.entrants[number] for number in fixture.sides]
    gave_up = [side for side in SIDES if side == endings.side_that_gave_up(outcome)]
    home = campaign.quartermaster.bring_home([each.holdings for each in entrants], state, gave_up)
    for entrant, holdings in zip(entrants, home, strict=True):
        await campaigns.save_entrant(sitting.tx, campaign, replace(entrant, holdings=holdings))
