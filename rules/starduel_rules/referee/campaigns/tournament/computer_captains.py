"""Computer captains, with which a game master fills a tournament's places."""

from dataclasses import replace
from statistics import median

from starduel_rules.core.language import tr_count
from starduel_rules.core.pieces import Design
from starduel_rules.core.refusal import Refusal, quoted
from starduel_rules.referee.campaigns import enrolment, sign_up
from starduel_rules.referee.campaigns.tournament import places
from starduel_rules.referee.designs import eligibility, refusals
from starduel_rules.referee.desk import Sitting
from starduel_rules.store import campaigns
from starduel_rules.store.campaign import Entrant
from starduel_rules.store.tournament import Tournament

_CALL_SIGNS = (
    *("Altair", "Bellatrix", "Canopus", "Deneb", "Electra", "Fomalhaut", "Gacrux", "Hadar"),
    *("Izar", "Kochab", "Mizar", "Nunki", "Procyon", "Rigel", "Spica", "Vega"),
)
MOST_COMPUTERS = len(_CALL_SIGNS)
_SMALL_FIELD = 4
_NEAR = 0.15
"""How far, as a share, a design's rating may be from the one that is wanted."""


async def fill(sitting: Sitting, campaign: Tournament, wanted: int | None) -> int:
    """Adds or takes out computers until there are so many, and returns that number."""
    present, is_signup = campaign.computers(), campaign.status == "signup"
    room = (
        campaign.most_entrants - len(campaign.entrants)
        if is_signup
        else len(campaign.free_places())
    )
    most = min(len(present) + room, MOST_COMPUTERS)
    if wanted is None:
        wanted = min(_to_even_up(campaign), most) if is_signup else most
    if wanted > most:
        name = quoted(campaign.charter.name)
        raise Refusal(
            tr_count(
                "{campaign} has room for no more than {count} computer captain.",
                "{campaign} has room for no more than {count} computer captains.",
                most,
                campaign=name,
            )
        )
    for spare in present[wanted:]:
        if is_signup:
            await sign_up.strike_out(sitting, campaign, spare)
        else:
            await places.vacate(sitting, campaign, spare, is_forced=True)
    for _ in range(len(present), wanted):
        await _add(sitting, campaign)
    return wanted


async def rearm(sitting: Sitting, campaign: Tournament) -> None:
    """At the start, when it is known what the people have brought."""
    for entrant in campaign.computers():
        await _arm(sitting, campaign, entrant)


def _to_even_up(campaign: Tournament) -> int:
    """How many leave nobody with a bye. One person alone gets a few to play."""
    people = len(campaign.entrants) - len(campaign.computers())
    if people < 2:
        return _SMALL_FIELD - people
    if campaign.format.is_seeded:
        return (1 << (people - 1).bit_length()) - people
    return people % 2


async def _add(sitting: Sitting, campaign: Tournament) -> None:
    taken = {each.name for each in campaign.computers()}
    entrant = Entrant(
        campaign.next_number,
        None,
        next(name for sign in _CALL_SIGNS if (name := f"Computer {sign}") not in taken),
        "in",
        ready=True,
        holdings=campaign.quartermaster.enrol([]),
        inherited_place=next(iter(campaign.free_places()), None),
        is_computer=True,
    )
    await _arm(sitting, campaign, entrant)


async def _arm(sitting: Sitting, campaign: Tournament, entrant: Entrant) -> None:
    """With about as many designs as the people have, and about as strong."""
    terms, quartermaster = campaign.charter.terms, campaign.quartermaster
    lendable = await eligibility.lendable(sitting.tx, campaign.server, terms)
    affordable = [each for each in lendable if not enrolment.objection_to(campaign, [each])]
    if not affordable:
        raise Refusal(refusals.NONE_FOR_THE_COMPUTER.about(terms.rules.design_noun))
    people = [each for each in campaign.entrants.values() if not each.is_computer]
    rosters = [quartermaster.enrolled(each.holdings) for each in people]
    brought = [design for roster in rosters for design in roster] or eligibility.starters(
        affordable, terms
    )
    strength = median(map(terms.rating, brought))
    nearest = min(abs(terms.rating(each) - strength) for each in affordable)
    matches = [
        each
        for each in affordable
        if abs(terms.rating(each) - strength) <= nearest + _NEAR * strength
    ]
    roster: list[Design] = []
    for number in range(round(median(map(len, rosters))) if rosters else terms.seats_a_side):
        design = matches[(campaign.id + entrant.number + number) % len(matches)]
        if not enrolment.objection_to(campaign, [*roster, design]):
            roster.append(design)
    armed = replace(entrant, holdings=quartermaster.enrol(roster))
    await campaigns.save_entrant(sitting.tx, campaign, armed)
