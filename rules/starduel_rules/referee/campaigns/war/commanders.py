"""Joining a war and leaving it. Whatever has no commander is the computer's."""

from dataclasses import replace

from starduel_rules.core.ids import MemberId, PieceId
from starduel_rules.core.pieces import Design
from starduel_rules.core.refusal import Refusal, quoted
from starduel_rules.referee.battles import play, rulings
from starduel_rules.referee.campaigns import enrolment, schedule
from starduel_rules.referee.campaigns.attendance import ABSENCES_TO_DROP
from starduel_rules.referee.campaigns.lookup import check_unfinished, live_battles
from starduel_rules.referee.campaigns.sign_up import AlreadyIn
from starduel_rules.referee.designs import eligibility
from starduel_rules.referee.desk import Asker, Sitting
from starduel_rules.store import battles, campaigns, steps, wars
from starduel_rules.store.campaign import Entrant
from starduel_rules.store.notices import Decree, SignUp
from starduel_rules.store.war import WarCampaign
from starduel_rules.war.names import FACTIONS


async def enlist(sitting: Sitting, asker: Asker, campaign: WarCampaign) -> None:
    """With as many of their own best designs as fit. They are lent the rest."""
    terms = campaign.charter.terms
    roster: list[Design] = []
    enrolment.check_may_enrol(campaign, asker)
    own, _, _ = await eligibility.choices(sitting.tx, asker, terms)
    for design in sorted(own, key=terms.rating, reverse=True):
        if not enrolment.objection_to(campaign, [*roster, design]):
            roster.append(design)
    await enrolment.enrol(sitting, asker, campaign, roster)


async def join_late(sitting: Sitting, asker: Asker, campaign: WarCampaign) -> None:
    name, known = quoted(campaign.charter.name), campaign.entrant_of(asker.user)
    check_unfinished(campaign)
    if known and not known.is_out:
        raise Refusal(f"You are already in {name}. See /campaign roster.")
    if known and known.absences < ABSENCES_TO_DROP:
        raise Refusal(f"You are out of {name}. Its game master can bring you back.")
    if not campaign.free_pieces():
        raise Refusal(f"Every ship in {name} has a commander. Its game master can substitute you.")
    needs_approval = campaign.charter.approval and not known and asker.user != campaign.master
    entrant = replace(_entrant_for(campaign, asker), status="pending" if needs_approval else "in")
    await campaigns.save_entrant(sitting.tx, campaign, entrant)
    joined = Decree(campaign=campaign.id, by=None, act="joined", names=(asker.name,))
    await sitting.announce(campaign, joined)
    await sitting.announce(campaign, SignUp(campaign=campaign.id))
    await give_commands(sitting, campaign)


async def give_commands(sitting: Sitting, campaign: WarCampaign) -> None:
    """Each player who has no ship takes over the computer's: a whole faction, if one is free."""
    for entrant in list(campaign.entrants.values()):
        if entrant.status != "in" or campaign.pieces_of(entrant):
            continue
        if free := campaign.free_pieces():
            await _post(sitting, campaign, max(free.values(), key=len), entrant)


async def drop(
    sitting: Sitting, campaign: WarCampaign, entrant: Entrant, by: MemberId | None
) -> None:
    await campaigns.save_entrant(
        sitting.tx, campaign, replace(entrant, status="dropped", absences=0)
    )
    if (faction := campaign.faction_of(entrant)) is not None and entrant.player:
        await _leave_battles(sitting, campaign, entrant.player, FACTIONS[faction].name)
    act = Decree(campaign=campaign.id, by=by, act="dropped", names=(entrant.name,))
    await sitting.announce(campaign, act)
    await sitting.announce(campaign, SignUp(campaign=campaign.id))
    await schedule.set_clock(sitting, campaign, "tally", sitting.now)


async def substitute(sitting: Sitting, campaign: WarCampaign, old: Entrant, new: Asker) -> None:
    if (known := campaign.entrant_of(new.user)) and not known.is_out:
        raise AlreadyIn
    if not (pieces := campaign.pieces_of(old)):
        raise Refusal("That player has no ships to hand over. Name whoever has them now.")
    if not old.is_out:
        await campaigns.save_entrant(sitting.tx, campaign, replace(old, status="replaced"))
    heir = replace(_entrant_for(campaign, new), succeeds=old.number, untried=known is None)
    await campaigns.save_entrant(sitting.tx, campaign, heir)
    await _post(sitting, campaign, pieces, heir)
    for battle in await live_battles(sitting.tx, campaign):
        if old.player in battle.captains and old.player:
            await rulings.substitute(sitting, battle, old.player, new)
    await sitting.announce(campaign, SignUp(campaign=campaign.id))


async def refuse(sitting: Sitting, campaign: WarCampaign, entrant: Entrant) -> None:
    old = campaign.entrants[entrant.succeeds] if entrant.succeeds else None
    if old is None or old.player is None or old.status != "replaced":
        await drop(sitting, campaign, entrant, None)
        return
    back = Asker(old.player, old.name, campaign.progress.channel, campaign.server)
    await substitute(sitting, campaign, entrant, back)
    refused = Decree(campaign=campaign.id, by=None, act="refused", names=(entrant.name, old.name))
    await sitting.announce(campaign, refused)


def _entrant_for(campaign: WarCampaign, asker: Asker) -> Entrant:
    if known := campaign.entrant_of(asker.user):
        return replace(known, status="in", ready=False, absences=0)
    no_ships = campaign.quartermaster.enrol([])
    return Entrant(
        campaign.next_number, asker.user, asker.name, "in", ready=False, holdings=no_ships
    )


async def _post(
    sitting: Sitting, campaign: WarCampaign, pieces: list[PieceId], entrant: Entrant
) -> None:
    """Any orders that the pieces had go with their old commander, unseen."""
    postings = [
        each.but(commander=entrant.number if n in pieces else None)
        if n in pieces or each.commander == entrant.number
        else each
        for n, each in enumerate(campaign.state.postings)
    ]
    await wars.update(sitting.tx, campaign, postings=tuple(postings))
    orders = (await wars.secrets_of(sitting.tx, campaign)).orders
    await wars.save_orders(
        sitting.tx, campaign, {n: w for n, w in orders.items() if n not in pieces}
    )
    if entrant.player:
        await schedule.call(sitting, campaign, entrant.player)


async def _leave_battles(
    sitting: Sitting, campaign: WarCampaign, player: MemberId, faction: str
) -> None:
    tx = sitting.tx
    for each in await live_battles(tx, campaign):
        if not (seats := each.seats_of(player)):
            continue
        unmanned = each.with_seats_of(
            player, captain=None, captain_name=faction, author=seats[0].author or player
        )
        await battles.set_seats(tx, each, unmanned.seats)
        for seat in seats:
            await steps.set_standing(tx, each, seat.number, each.rules.war_caretaker("Admiral"))
        found = await battles.get_with_secrets(tx, campaign.server, each.id)
        assert found is not None
        await play.advance(sitting, *found)
