"""One of a war's clashes, from its first shot to its result, inside a use case's transaction."""

from dataclasses import replace
from functools import partial

from starduel_rules.core.pieces import SIDES, Side
from starduel_rules.referee.battles import play
from starduel_rules.referee.campaigns.tournament import fixtures
from starduel_rules.referee.desk import RetriedSitting, Sitting
from starduel_rules.store import battles, campaigns, servers, wars
from starduel_rules.store.battle import Seat
from starduel_rules.store.campaign import Fixture
from starduel_rules.store.war import WarCampaign
from starduel_rules.war import annals
from starduel_rules.war.battles import damage_of, unfought
from starduel_rules.war.names import FACTIONS
from starduel_rules.war.state import Chapter, Clash, ClashResult


def has_captains(campaign: WarCampaign, clash: Clash) -> bool:
    return any(campaign.commander_of(piece) for piece in clash.seats)


async def tend(
    sitting: RetriedSitting, campaign: WarCampaign, chapter: Chapter, clash: Clash
) -> bool:
    """Starts, finishes or scores its battle. False if it must be left to its players."""
    if fixture := campaign.fixture_at(clash.world):
        return await _follow(sitting, campaign, chapter, clash, fixture)
    if campaign.status != "running":
        return False
    if has_captains(campaign, clash):
        await _start(sitting, campaign, clash)
    else:
        result = await _between_computers(sitting, campaign, clash)
        await _settle(sitting, campaign, chapter, clash, result)
    return True


async def _follow(
    sitting: Sitting, campaign: WarCampaign, chapter: Chapter, clash: Clash, fixture: Fixture
) -> bool:
    """The same, for a battle that has begun."""
    if fixture.battle is None:
        await _settle(sitting, campaign, chapter, clash, unfought(campaign.war, clash))
        return True
    if (found := await fixtures.battle_of(sitting, campaign, fixture)) is None:
        return False
    battle, secrets = found
    if battle.outcome:
        scored = replace(fixture, points=battle.outcome.points)
        await campaigns.save_fixtures(sitting.tx, campaign, [scored])
        result = campaign.setup.result(campaign.war, clash, battle.outcome, secrets.state)
        await _settle(sitting, campaign, chapter, clash, result)
        return True
    if campaign.status == "running" and campaign.round_ends is None:
        await play.play_out(sitting, battle, secrets)
        return True
    return False


async def _settle(
    sitting: Sitting, campaign: WarCampaign, chapter: Chapter, clash: Clash, result: ClashResult
) -> None:
    results = chapter.results | {clash.world: result}
    await wars.save_chapter(sitting.tx, campaign, chapter.but(results=results))


async def _between_computers(
    sitting: RetriedSitting, campaign: WarCampaign, clash: Clash
) -> ClashResult:
    setup, war, secrets = campaign.setup, campaign.war, await wars.secrets_of(sitting.tx, campaign)
    plans = [setup.rules.war_caretaker(campaign.charter.level)] * 2
    fight = partial(setup.fight, war, clash, plans, secrets.seed)
    return sitting.slow_work.answer(campaign.server, (campaign.state.seal, war, clash), fight)


async def _start(sitting: Sitting, campaign: WarCampaign, clash: Clash) -> None:
    tx, war, setup = sitting.tx, campaign.war, campaign.setup
    settings = await servers.settings(tx, campaign.server)
    pieces = [(side, piece) for side in SIDES for piece in clash.pieces[side]]
    seats = [_seat(campaign, number, *each) for number, each in enumerate(pieces)]
    disarmed = {part for seat in seats for part in setup.rules.parts(seat.design)} & set(
        settings.banned
    )
    seats = [replace(seat, design=setup.rules.without(seat.design, disarmed)) for seat in seats]
    chapters, old = await wars.chapters(tx, campaign.id), campaign.charter.terms
    terms = old.but(
        options=setup.options_at(clash.world).model_dump(),
        campaign=campaign.id,
        cap=None,
        seats_a_side=max(map(len, clash.pieces)),
        teams=len({(seat.side, seat.captain) for seat in seats}) > len(SIDES),
        damage=damage_of(war, clash),
        disarmed=tuple(sorted(disarmed)),
        advice=old.advice and settings.advice,
        title=annals.title(chapters, war.round, clash.world, campaign.state.seal),
        stakes=annals.stakes(war, clash, campaign.state.seal),
    )
    battle = await battles.add(tx, campaign.server, campaign.progress.channel, terms, sitting.now)
    await campaigns.save_fixtures(tx, campaign, [Fixture(war.round, clash.world, None, battle.id)])
    battle = await battles.set_seats(tx, battle, seats)
    plan = setup.rules.war_caretaker(campaign.charter.level)
    standing = {seat.number: plan for seat in seats if seat.captain is None}
    await play.begin(sitting, replace(battle, round_ends=campaign.round_ends), standing)


def _seat(campaign: WarCampaign, number: int, side: Side, piece: int) -> Seat:
    commander, design = campaign.commander_of(piece), campaign.design_of(piece)
    owner = campaign.entrants.get(campaign.state.postings[piece].owner or 0)
    author = (owner.author or owner.player) if owner else None
    if commander is None:
        name = FACTIONS[campaign.war.pieces[piece].faction].name
        return Seat(number, side, None, name, design, author)
    author = None if author == commander.player else author
    return Seat(
        number, side, commander.player, commander.name, design, author, silent=commander.untried
    )
