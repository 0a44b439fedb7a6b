"""Who sits in a war's battles. Each seat follows the command of its piece."""

from collections.abc import Sequence
from dataclasses import replace

from starduel_rules.core.ids import EntrantId, PieceId
from starduel_rules.core.pieces import Side
from starduel_rules.referee.battles import play, rulings
from starduel_rules.referee.campaigns import arranged
from starduel_rules.referee.campaigns.lookup import live_battles
from starduel_rules.referee.campaigns.war import talks
from starduel_rules.referee.desk import Sitting
from starduel_rules.store import battles, steps, wars
from starduel_rules.store.battle import Battle, Seat
from starduel_rules.store.war import WarCampaign
from starduel_rules.war.state import Clash


def seat_for(campaign: WarCampaign, number: int, side: Side, piece: PieceId) -> Seat:
    commander, design = campaign.commander_of(piece), campaign.design_of(piece)
    owner = campaign.owner_of(piece)
    author = (owner.author or owner.player) if owner else None
    if commander is None:
        name = _faction_name(campaign, piece)
        return Seat(number, side, None, name, design, author)
    author = None if author == commander.player else author
    return Seat(number, side, commander.player, commander.name, design, author, silent=True)


async def reseat(sitting: Sitting, campaign: WarCampaign) -> None:
    """Gives each seat that is still in this round's battles to whoever now commands its piece.

    Its private threads change hands with it.
    """
    await talks.follow_commands(sitting, campaign)
    for battle in await live_battles(sitting.tx, campaign):
        [fixture] = (each for each in campaign.of_round() if each.battle == battle.id)
        [chapter] = await wars.chapters(sitting.tx, campaign.id, fixture.round)
        clash, flown = chapter.front.clash_at(fixture.world), list(fixture.commanders)
        in_play = battle.rules.waiting_on(battle.position)
        changes: dict[EntrantId | None, list[Seat]] = {}
        for seat, piece in zip(battle.seats, clash.seats, strict=True):
            commander = campaign.commander_of(piece)
            number, player = (commander.number, commander.player) if commander else (None, None)
            if seat.captain != player and (seat.captain or seat.number in in_play):
                changes.setdefault(number, []).append(seat)
                if seat.number in in_play:
                    flown[seat.number] = number
        await wars.save_fixture(sitting.tx, campaign, replace(fixture, commanders=tuple(flown)))
        for number, seats in changes.items():
            if number and (new := campaign.entrants[number]).player:
                battle = await rulings.hand_seats(sitting, battle, seats, new.player, new.name)
        if None in changes:
            await _leave_to_computer(sitting, campaign, battle, clash, changes[None])


async def _leave_to_computer(
    sitting: Sitting, campaign: WarCampaign, battle: Battle, clash: Clash, left: Sequence[Seat]
) -> None:
    seats = list(battle.seats)
    for seat in left:
        name, author = (
            _faction_name(campaign, clash.seats[seat.number]),
            seat.author or seat.captain,
        )
        seats[seat.number] = replace(seat, captain=None, captain_name=name, author=author)
    await battles.set_seats(sitting.tx, battle, seats)
    for seat in left:
        caretaker = battle.rules.war_caretaker("Admiral")
        await steps.set_standing(sitting.tx, battle, seat.number, caretaker)
    if found := await arranged.load(sitting, campaign, battle.id):
        await play.advance(sitting, *found)


def _faction_name(campaign: WarCampaign, piece: PieceId) -> str:
    return campaign.atlas.faction(campaign.war.pieces[piece].faction)
