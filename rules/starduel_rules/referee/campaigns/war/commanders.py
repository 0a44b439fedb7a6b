"""Joining a war and leaving it. Whatever has no commander is the computer's."""

from collections.abc import Sequence
from dataclasses import replace

from starduel_rules.core.ids import MemberId, PieceId
from starduel_rules.core.language import tr
from starduel_rules.core.pieces import Design
from starduel_rules.core.refusal import Refusal, quoted
from starduel_rules.referee.campaigns import enrolment, schedule
from starduel_rules.referee.campaigns.attendance import ABSENCES_TO_DROP
from starduel_rules.referee.campaigns.lookup import check_unfinished
from starduel_rules.referee.campaigns.sign_up import AlreadyIn
from starduel_rules.referee.campaigns.war import rounds, seats
from starduel_rules.referee.designs import eligibility
from starduel_rules.referee.desk import Asker, Sitting
from starduel_rules.store import campaigns, wars
from starduel_rules.store.campaign import Entrant
from starduel_rules.store.notices import Decree, SignUp
from starduel_rules.store.war import WarCampaign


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
    is_master = asker.user == campaign.master
    check_unfinished(campaign)
    if known and not known.is_out:
        raise Refusal(tr("You are already in {campaign}. See /campaign roster.", campaign=name))
    if known and known.absences < ABSENCES_TO_DROP and not is_master:
        raise Refusal(
            tr(
                "You are out of {campaign}. Its game master can bring you back as a substitute.",
                campaign=name,
            )
        )
    if not campaign.free_pieces():
        raise Refusal(
            tr(
                "Every ship in {campaign} has a commander. Its game master can substitute you.",
                campaign=name,
            )
        )
    needs_approval = campaign.charter.approval and not known and not is_master
    entrant = replace(_entrant_for(campaign, asker), status="pending" if needs_approval else "in")
    await campaigns.save_entrant(sitting.tx, campaign, entrant)
    joined = Decree(campaign=campaign.id, by=None, act="joined", names=(asker.name,))
    await sitting.announce(campaign, joined)
    await sitting.announce(campaign, SignUp(campaign=campaign.id))
    if own := campaign.pieces_of(entrant):
        await _post(sitting, campaign, own, entrant)
    await give_commands(sitting, campaign)


async def give_commands(sitting: Sitting, campaign: WarCampaign) -> None:
    """Each player who has no ship takes over the computer's: a whole faction, if one is free."""
    for entrant in campaign.playing():
        if campaign.pieces_of(entrant):
            continue
        offers = campaign.free_pieces().items()
        if free := [pieces for faction, pieces in offers if campaign.may_command(entrant, faction)]:
            best = max(free, key=lambda pieces: (_nobody_has_had(campaign, pieces), len(pieces)))
            await _post(sitting, campaign, best, entrant)


async def drop(
    sitting: Sitting, campaign: WarCampaign, entrant: Entrant, by: MemberId | None
) -> None:
    await _relieve(sitting, campaign, replace(entrant, status="dropped", absences=0))
    await seats.reseat(sitting, campaign)
    act = Decree(campaign=campaign.id, by=by, act="dropped", names=(entrant.name,))
    await sitting.announce(campaign, act)
    await sitting.announce(campaign, SignUp(campaign=campaign.id))
    await schedule.set_clock(sitting, campaign, "tally", sitting.now)


async def substitute(sitting: Sitting, campaign: WarCampaign, old: Entrant, new: Asker) -> None:
    if (known := campaign.entrant_of(new.user)) and not known.is_out:
        raise AlreadyIn
    if (faction := campaign.faction_of(old)) is None:
        raise Refusal(tr("That player has no ships to hand over. Name whoever has them now."))
    heir = replace(_entrant_for(campaign, new), succeeds=old.number, untried=known is None)
    if not campaign.may_command(heir, faction):
        raise Refusal(
            tr(
                "The substitute may have seen another faction's moves this round. "
                "They can change sides next round."
            )
        )
    if not old.is_out:
        await _relieve(sitting, campaign, replace(old, status="replaced"))
    await campaigns.save_entrant(sitting.tx, campaign, heir)
    await _post(sitting, campaign, campaign.pieces_of(old), heir)
    await sitting.announce(campaign, SignUp(campaign=campaign.id))


async def refuse(sitting: Sitting, campaign: WarCampaign, entrant: Entrant) -> None:
    """The ships go back to whoever was replaced, or else to the computer."""
    old = campaign.entrants[entrant.succeeds] if entrant.succeeds else None
    faction = campaign.faction_of(entrant)
    if (
        old is None
        or old.player is None
        or old.status != "replaced"
        or faction is None
        or not campaign.may_command(old, faction)
    ):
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


def _nobody_has_had(campaign: WarCampaign, pieces: Sequence[PieceId]) -> bool:
    """Any others may be somebody's own designs, and that player may yet come back to them."""
    postings = [campaign.state.postings[piece] for piece in pieces]
    return not any(each.commander or each.owner for each in postings)


async def _relieve(sitting: Sitting, campaign: WarCampaign, leaver: Entrant) -> None:
    await campaigns.save_entrant(sitting.tx, campaign, leaver)
    if (faction := campaign.faction_of(leaver)) is not None:
        leavers = campaign.state.leavers | {leaver.number: faction}
        await wars.update(sitting.tx, campaign, leavers=leavers)


async def _post(
    sitting: Sitting, campaign: WarCampaign, pieces: Sequence[PieceId], entrant: Entrant
) -> None:
    """Any orders that the pieces had go with their old commander, unseen."""
    tx, postings = sitting.tx, list(campaign.state.postings)
    for piece in campaign.pieces_of(entrant):
        postings[piece] = postings[piece].but(commander=None)
    for piece in pieces:
        postings[piece] = postings[piece].but(commander=entrant.number, since=campaign.war.round)
    await wars.update(tx, campaign, postings=tuple(postings))
    secrets = await wars.secrets_of(tx, campaign)
    orders = {piece: to for piece, to in secrets.orders.items() if piece not in pieces}
    traitors = tuple(each for each in secrets.intentions.traitors if each != entrant.number)
    await wars.save_orders(tx, campaign, orders)
    offers, faction = secrets.intentions.offers, campaign.war.pieces[pieces[0]].faction
    if len(campaign.players_of(faction)) <= 1:
        # Nobody is to be bound by an offer that they did not make.
        offers = tuple(each for each in offers if each.by != faction)
    await wars.change_intentions(tx, campaign, traitors=traitors, offers=offers)
    await seats.reseat(sitting, campaign)
    await rounds.stop_waiting(sitting, campaign)
    if entrant.player:
        await schedule.call(sitting, campaign, entrant.player)
