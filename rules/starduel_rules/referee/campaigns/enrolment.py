"""Joining a campaign, and changing a roster that has yet to fight."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from starduel_rules.core.frozen import Frozen
from starduel_rules.core.language import number, tr, tr_count
from starduel_rules.core.pieces import Design
from starduel_rules.core.refusal import Refusal, quoted
from starduel_rules.records import Fields
from starduel_rules.referee.campaigns.lookup import check_unfinished
from starduel_rules.referee.designs import eligibility
from starduel_rules.referee.desk import Asker, Sitting
from starduel_rules.referee.upkeep import housekeeping
from starduel_rules.store import campaigns
from starduel_rules.store.campaign import Campaign, Entrant
from starduel_rules.store.database import Transaction
from starduel_rules.store.notices import Decree, SignUp
from starduel_rules.store.panels import Panel
from starduel_rules.store.tournament import Tournament


@dataclass(frozen=True)
class RosterPick:
    """What a player has entered so far, and what else would fit."""

    campaign: Campaign
    own: list[Design]
    stock: list[Design]
    objections: list[str]
    roster: Sequence[Design] = ()
    stamp: str = ""
    room: int = 1
    """The most designs that could be added at once."""


class _Roster(Frozen):
    sheets: tuple[Fields, ...]


async def pick(tx: Transaction, asker: Asker, campaign: Campaign) -> RosterPick:
    entrant = check_may_enrol(campaign, asker)
    roster = campaign.quartermaster.enrolled(entrant.holdings) if entrant else ()
    return await _pick(tx, asker, campaign, roster)


async def _pick(
    tx: Transaction, asker: Asker, campaign: Campaign, roster: Sequence[Design]
) -> RosterPick:
    terms = campaign.charter.terms
    own, stock, objections = await eligibility.choices(tx, asker, terms)
    kept = _kept(campaign, roster)
    if not kept:
        objections += [why for design in own if (why := objection_to(campaign, [design]))]
    own, stock = (
        [d for d in some if not objection_to(campaign, [*kept, d])] for some in (own, stock)
    )
    cheapest_first = sorted([*own, *stock], key=terms.rating)
    room = sum(
        not objection_to(campaign, [*kept, *cheapest_first[:count]])
        for count in range(1, min(len(cheapest_first), campaign.most_designs) + 1)
    )
    shown = _Roster(sheets=tuple(design.model_dump() for design in roster))
    stamp = await _panel(asker, campaign).keep(tx, shown)
    return RosterPick(campaign, own, stock, objections, roster, stamp, room)


async def join(sitting: Sitting, asker: Asker, campaign: Campaign, names: Sequence[str]) -> None:
    if check_may_enrol(campaign, asker):
        raise Refusal(
            tr(
                "You have already joined {campaign}. "
                "To change your roster, use /campaign join with no ships.",
                campaign=quoted(campaign.charter.name),
            )
        )
    await change(sitting, asker, campaign, "", names, None)


async def change(
    sitting: Sitting,
    asker: Asker,
    campaign: Campaign,
    stamp: str,
    add: Sequence[str],
    remove: int | None,
) -> RosterPick:
    """A roster cannot be empty, so taking out its last design changes nothing until the next."""
    tx, terms = sitting.tx, campaign.charter.terms
    entrant = check_may_enrol(campaign, asker)
    sheets = (await _panel(asker, campaign).recall(tx, stamp)).sheets if stamp else ()
    shown = [terms.rules.design_type.model_validate(sheet) for sheet in sheets]
    roster = [design for number, design in enumerate(shown) if number != remove]
    if add:
        added = [await eligibility.named(tx, asker, terms, name) for name in add]
        roster = [*_kept(campaign, roster), *added]
    if not roster:
        return await _pick(tx, asker, campaign, ())
    entered = list(campaign.quartermaster.enrolled(entrant.holdings)) if entrant else shown
    if _kept(campaign, shown) and entered not in (shown, roster):
        names = "; ".join(design.name for design in entered)
        raise Refusal(
            tr("Your roster is now {names}, so nothing changed. Use /campaign join.", names=names)
        )
    # Designs that the rules have since shut out must be free to go one at a time.
    is_signed_up = entrant is not None and campaign.status == "signup"
    new = [design for design in roster if not (is_signed_up and design in entered)]
    await eligibility.check(tx, asker, terms, new)
    if objection := objection_to(campaign, roster):
        raise Refusal(f"{objection} " + tr("Bring fewer, or cheaper ones."))
    await enrol(sitting, asker, campaign, roster)
    return await pick(tx, asker, campaign)


async def enrol(
    sitting: Sitting, asker: Asker, campaign: Campaign, roster: Sequence[Design]
) -> None:
    holdings, old = campaign.quartermaster.enrol(roster), campaign.entrant_of(asker.user)
    if old and old.holdings == holdings:
        return
    needs_approval = campaign.charter.approval and asker.user != campaign.master
    free = campaign.free_places() if isinstance(campaign, Tournament) else []
    entrant = Entrant(
        campaign.next_number,
        asker.user,
        asker.name,
        "pending" if needs_approval else "in",
        ready=False,
        holdings=holdings,
        inherited_place=next(iter(free), None),
    )
    if old is None and campaign.status == "signup" and _is_full(campaign):
        computer = next(each for each in reversed(campaign.entrants.values()) if each.is_computer)
        await campaigns.remove_entrant(sitting.tx, campaign, computer)
    if old:
        entrant = replace(entrant, number=old.number, inherited_place=old.inherited_place)
    await campaigns.save_entrant(sitting.tx, campaign, entrant)
    await sitting.announce(campaign, SignUp(campaign=campaign.id))
    if campaign.status == "signup":
        await housekeeping.put_off_lapse(sitting, campaign)
    elif old is None:
        joined = Decree(campaign=campaign.id, by=None, act="joined", names=(asker.name,))
        await sitting.announce(campaign, joined)


def check_may_enrol(campaign: Campaign, asker: Asker) -> Entrant | None:
    """Returns the asker's entry, if they have one that may still be changed."""
    name, entrant = quoted(campaign.charter.name), campaign.entrant_of(asker.user)
    check_unfinished(campaign)
    if entrant and entrant.is_out:
        raise Refusal(
            tr(
                "You are out of {campaign}. Its game master can bring you back as a substitute.",
                campaign=name,
            )
        )
    if entrant and (entrant.succeeds or campaign.has_played(entrant)):
        raise Refusal(
            tr(
                "{campaign} has already started, so your roster is fixed. See /campaign roster.",
                campaign=name,
            )
        )
    if entrant:
        return entrant
    if campaign.status != "signup" and not campaign.room_for_latecomers():
        if campaign.progress.round >= campaign.progress.rounds:
            lack = tr(
                "{campaign} has already started, and has no round left for a latecomer.",
                campaign=name,
            )
        else:
            lack = tr(
                "{campaign} has already started, and has no free place for a latecomer.",
                campaign=name,
            )
        raise Refusal(f"{lack} " + tr("Its game master can bring in a substitute."))
    can_make_room = any(each.is_computer for each in campaign.entrants.values())
    if campaign.status == "signup" and _is_full(campaign) and not can_make_room:
        raise Refusal(
            tr_count(
                "{campaign} is full, with {count} player.",
                "{campaign} is full, with {count} players.",
                campaign.most_entrants,
                campaign=name,
            )
        )
    return None


def _is_full(campaign: Campaign) -> bool:
    return len(campaign.entrants) >= campaign.most_entrants


def _kept(campaign: Campaign, roster: Sequence[Design]) -> Sequence[Design]:
    """What stays when a design is picked. Where a roster is one design, the pick replaces it."""
    return roster if campaign.most_designs > 1 else ()


def objection_to(campaign: Campaign, roster: Sequence[Design]) -> str | None:
    if len(roster) > (most := campaign.most_designs):
        return tr("That is too many for one roster: the most is {most}.", most=most)
    total, budget = sum(map(campaign.charter.terms.rating, roster)), campaign.charter.budget
    if budget is None or total <= budget:
        return None
    figures = {"total": number(total), "budget": number(budget)}
    if len(roster) == 1:
        return tr(
            "{name} comes to {total}, which is over the budget of {budget}.",
            name=quoted(roster[0].name),
            **figures,
        )
    return tr("That roster comes to {total}, which is over the budget of {budget}.", **figures)


def _panel(asker: Asker, campaign: Campaign) -> Panel[_Roster]:
    return Panel(campaign.server, asker.user, f"roster {campaign.id}", _Roster)
