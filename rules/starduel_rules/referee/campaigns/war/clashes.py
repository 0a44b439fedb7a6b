"""One of a war's clashes, from its first shot to its result, inside a use case's transaction."""

from dataclasses import replace

from starduel_rules.core.dice import seal
from starduel_rules.core.ids import EntrantId, WorldId
from starduel_rules.core.pieces import SIDES
from starduel_rules.referee.battles import play
from starduel_rules.referee.campaigns import arranged, attendance
from starduel_rules.referee.campaigns.war.seats import seat_for
from starduel_rules.referee.desk import RetriedSitting, Sitting
from starduel_rules.store import wars
from starduel_rules.store.war import WarCampaign, WarFixture
from starduel_rules.war import annals
from starduel_rules.war.battles import damage_of, unfought
from starduel_rules.war.state import Chapter, Clash, ClashResult


def is_flown_by_hand(campaign: WarCampaign, clash: Clash) -> bool:
    return not campaign.charter.is_daily and any(_commanders(campaign, clash))


async def tend(
    sitting: RetriedSitting, campaign: WarCampaign, chapter: Chapter, clash: Clash
) -> bool:
    """Starts, finishes or scores its battle. False if it must be left to its players."""
    if await _score_if_over(sitting, campaign, chapter, clash):
        return True
    if campaign.status != "running":
        return False
    if fixture := campaign.fixture_at(clash.world):
        return await _play_out_if_late(sitting, campaign, fixture)
    if is_flown_by_hand(campaign, clash):
        await _start(sitting, campaign, clash)
    else:
        await _fight_by_plans(sitting, campaign, chapter)
    return True


async def score_finished(sitting: Sitting, campaign: WarCampaign) -> None:
    """Of this round's battles, all that have ended."""
    for fixture in campaign.of_round():
        [chapter] = await wars.chapters(sitting.tx, campaign.id, fixture.round)
        if fixture.world not in chapter.results:
            await _score_if_over(sitting, campaign, chapter, chapter.front.clash_at(fixture.world))


async def _score_if_over(
    sitting: Sitting, campaign: WarCampaign, chapter: Chapter, clash: Clash
) -> bool:
    if (fixture := campaign.fixture_at(clash.world)) is None:
        return False
    if fixture.battle is None:
        await _settle(sitting, campaign, chapter, clash, unfought(campaign.war, clash))
        return True
    if (found := await arranged.load(sitting, campaign, fixture.battle)) is None:
        return False
    battle, secrets = found
    if battle.outcome is None:
        return False
    await wars.save_fixture(sitting.tx, campaign, replace(fixture, points=battle.outcome.points))
    await attendance.note_present(sitting, campaign, battle)
    result = campaign.setup.result(campaign.war, clash, battle.outcome, secrets.state)
    await _settle(sitting, campaign, chapter, clash, result)
    return True


async def _play_out_if_late(sitting: Sitting, campaign: WarCampaign, fixture: WarFixture) -> bool:
    # A timer is deleted as it rings, so a date that is missing is one that has passed.
    if campaign.round_ends is not None or fixture.battle is None:
        return False
    if found := await arranged.load(sitting, campaign, fixture.battle):
        await play.play_out(sitting, *found)
    return found is not None


async def _settle(
    sitting: Sitting, campaign: WarCampaign, chapter: Chapter, clash: Clash, result: ClashResult
) -> None:
    results = chapter.results | {clash.world: result}
    await wars.save_chapter(sitting.tx, campaign, chapter.but(results=results))


async def _fight_by_plans(sitting: RetriedSitting, campaign: WarCampaign, chapter: Chapter) -> None:
    """All that nobody flies, together, so that a daily round takes few transactions."""
    war, secrets = campaign.war, await wars.secrets_of(sitting.tx, campaign)
    seed = secrets.seed_of(war.round)
    computers = campaign.rules.war_caretaker(campaign.charter.level)
    fights = []
    for clash in chapter.front.clashes:
        is_begun = clash.world in chapter.results or campaign.fixture_at(clash.world)
        if not (is_begun or is_flown_by_hand(campaign, clash)):
            commanders = map(campaign.commander_of, clash.seats)
            plans = [secrets.intentions.plan_of(each) if each else computers for each in commanders]
            fights.append((clash, plans))

    def fight() -> dict[WorldId, ClashResult]:
        setup = campaign.setup
        return {each.world: setup.fight_by_seat(war, each, plans, seed) for each, plans in fights}

    results = sitting.slow_work.answer(campaign.server, (seal(seed), war, fights), fight)
    for clash, _ in fights:
        if any(entrants := _commanders(campaign, clash)):
            fixture = WarFixture(war.round, clash.world, None, entrants)
            await wars.save_fixture(sitting.tx, campaign, fixture)
    await wars.save_chapter(sitting.tx, campaign, chapter.but(results=chapter.results | results))


async def _start(sitting: RetriedSitting, campaign: WarCampaign, clash: Clash) -> None:
    tx, war, setup = sitting.tx, campaign.war, campaign.setup
    pieces = [(side, piece) for side in SIDES for piece in clash.pieces[side]]
    seats = [seat_for(campaign, number, *each) for number, each in enumerate(pieces)]
    *earlier, _ = await wars.chapters(tx, campaign.id)
    stakes = annals.stakes_of(war, clash, earlier, campaign.state.seal)
    terms = campaign.charter.terms.but(
        options=setup.options_at(clash.world).model_dump(),
        cap=None,
        seats_a_side=max(map(len, clash.pieces)),
        teams=len({(seat.side, seat.captain) for seat in seats}) > len(SIDES),
        damage=damage_of(war, clash),
        war=annals.with_own_names(stakes, campaign.atlas),
    )
    caretaker = setup.rules.war_caretaker(campaign.charter.level)
    battle = await arranged.launch(sitting, campaign, setup.rules, terms, seats, caretaker)
    fixture = WarFixture(war.round, clash.world, battle, _commanders(campaign, clash))
    await wars.save_fixture(tx, campaign, fixture)


def _commanders(campaign: WarCampaign, clash: Clash) -> tuple[EntrantId | None, ...]:
    return tuple(each.number if each else None for each in map(campaign.commander_of, clash.seats))
