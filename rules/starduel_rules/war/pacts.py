"""Signing pacts and breaking them. What a pact does to the moves is in `turn`."""

from collections.abc import Collection, Iterable

from starduel_rules.core.frozen import Frozen, unless
from starduel_rules.core.ids import FactionId
from starduel_rules.core.language import tr
from starduel_rules.core.refusal import Refusal
from starduel_rules.war.state import Pact, War

FEWEST_FACTIONS_FOR_PACTS, FIRST_ROUND_FOR_PACTS = 3, 2
ROUNDS_OF_A_PACT = 3
ROUNDS_OF_AN_OFFER = 2
"""With one, a player who looks in once a day would miss half of the offers made to them."""


class Offer(Frozen):
    """It is a secret of those two factions until it is accepted."""

    by: FactionId
    to: FactionId
    round: int
    is_declined: bool = unless(False)
    """It is then remembered for as long as it would have stood, so that it is not made again."""


def objection_to_signing(war: War, faction: FactionId) -> str | None:
    """With anybody. The words are for that faction's players."""
    if not war.has_pacts:
        return tr("This war has no pacts.")
    if war.round < FIRST_ROUND_FOR_PACTS:
        return tr("Pacts can be offered from round {round}.", round=FIRST_ROUND_FOR_PACTS)
    if war.pact_of(faction):
        return tr("You can have only one pact at a time.")
    if war.sole_leader == faction:
        return tr("You are in the lead alone, so you cannot sign a pact.")
    return None


def partners_for(war: War, faction: FactionId) -> list[FactionId]:
    """Those with which it could sign now."""
    free = [each for each in war.factions if not objection_to_signing(war, each)]
    return [each for each in free if each != faction] if faction in free else []


def check_may_sign(war: War, faction: FactionId, other: FactionId) -> None:
    if objection := objection_to_signing(war, faction):
        raise Refusal(objection)
    if other not in partners_for(war, faction):
        raise Refusal(tr("That faction cannot sign now. It has a pact, or is in the lead alone."))


def recent(war: War, offers: Iterable[Offer]) -> list[Offer]:
    """Those that are worth keeping. Signing any pact ends all of a faction's offers."""
    return [
        each
        for each in offers
        if war.round < each.round + ROUNDS_OF_AN_OFFER
        and not (war.pact_of(each.by) or war.pact_of(each.to))
    ]


def stands(war: War, offer: Offer) -> bool:
    """Whether it could be accepted now."""
    is_open = bool(recent(war, [offer])) and not offer.is_declined
    return is_open and offer.to in partners_for(war, offer.by)


def last_round_of_a_new_pact(war: War) -> int:
    return min(war.round + ROUNDS_OF_A_PACT - 1, war.last_round)


def sign(war: War, by: FactionId, to: FactionId) -> War:
    check_may_sign(war, to, by)
    pact = Pact(factions=(by, to), first_round=war.round, last_round=last_round_of_a_new_pact(war))
    return war.but(pacts=(*war.pacts, pact))


def betray(war: War, traitors: Collection[FactionId]) -> War:
    """Just before the moves. A traitor who has no pact breaks nothing."""
    in_force, pacts = war.pacts_in_force, []
    for pact in war.pacts:
        guilty = tuple(each for each in pact.factions if each in traitors)
        is_broken = guilty and pact in in_force
        pacts.append(pact.but(traitors=guilty, last_round=war.round) if is_broken else pact)
    return war.but(pacts=tuple(pacts))


def victims_of(war: War, faction: FactionId) -> list[FactionId]:
    """All whom it has betrayed in this war."""
    return [pact.partner_of(faction) for pact in war.pacts if faction in pact.traitors]


def as_recorded(war: War, recorded: War) -> War:
    """With the pacts that a record says were signed and broken in this round, if they could be."""
    for pact in recorded.pacts[len(war.pacts) :]:
        war = sign(war, *pact.factions)
    return betray(war, [each for pact in recorded.pacts_just_broken for each in pact.traitors])
