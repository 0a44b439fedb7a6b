"""The computer's diplomacy. It goes by the map, by who has broken faith, and by its secret dice."""

from collections.abc import Mapping, Sequence

from starduel_rules.core.dice import SeededDice
from starduel_rules.core.ids import FactionId
from starduel_rules.war import pacts, staff
from starduel_rules.war.galaxy import worth_of
from starduel_rules.war.pacts import Offer
from starduel_rules.war.state import War

# What each adds to the chance that it wants a pact with somebody.
_AT_ALL, _A_NEIGHBOUR, _OTHERS_HAVE_ONE, _BEHIND, _A_KNOWN_TRAITOR = 0.4, 0.25, 0.4, 0.15, -0.3
# What each adds to the chance that it betrays.
_A_POINT_IN_REACH, _A_RIVAL_AT_THE_END, _ENDING_ANYWAY = 0.02, 0.3, 0.05


class Envoy:
    """Speaks for one faction. A simulation can have others, with other habits."""

    def wishes(self, war: War, faction: FactionId, seed: str) -> list[FactionId]:
        """Those with whom it would sign this round, the best first. Asking again changes none."""
        keenness = {}
        for other in pacts.partners_for(war, faction):
            dice = SeededDice(f"{seed} envoy {faction} {other}", war.round)
            keenness[other] = _appeal(war, faction, other) - dice.roll(100) / 100
        trusted = [each for each in keenness if faction not in pacts.victims_of(war, each)]
        return sorted((each for each in trusted if keenness[each] >= 0), key=lambda f: -keenness[f])

    def betrays(self, war: War, faction: FactionId, seed: str) -> bool:
        pact = war.pact_of(faction)
        if pact is None or pact.first_round == war.round:
            return False
        ally = pact.partner_of(faction)
        near = {world for number in war.active(faction) for world in staff.choices_of(war, number)}
        loot = sum(worth_of(world) for world in war.worlds_of(ally) if world in near)
        is_rival = war.scores[ally] == max(s for f, s in enumerate(war.scores) if f != faction)
        chance = (
            _A_POINT_IN_REACH * loot * war.multiplier
            + _A_RIVAL_AT_THE_END * (is_rival and war.multiplier > 1)
            + _ENDING_ANYWAY * (pact.last_round == war.round)
        )
        dice = SeededDice(f"{seed} envoy {faction}", war.round)
        return loot > 0 and dice.roll(100) <= 100 * chance


def negotiate(
    war: War, envoys: Mapping[FactionId, Envoy], offers: Sequence[Offer], seed: str
) -> tuple[War, list[Offer]]:
    """The envoys answer the offers made to them, and then make their own.

    A faction that has no envoy answers for itself, so an offer to it is left standing. Returns the
    war with any new pacts, and the offers that are worth keeping.
    """
    waiting = [each for each in pacts.recent(war, offers) if each.to not in envoys]
    for offer in (each for each in pacts.recent(war, offers) if each.to in envoys):
        if pacts.stands(war, offer) and offer.by in envoys[offer.to].wishes(war, offer.to, seed):
            war = pacts.sign(war, offer.by, offer.to)
        else:
            waiting.append(offer.but(is_declined=True))
    dice = SeededDice(f"{seed} envoys", war.round)
    luck = [dice.roll(2**32) for _ in war.factions]
    in_turn = sorted(envoys, key=lambda each: luck[each])
    # Each new pact makes the others keener, so they all think again.
    while True:
        wishes = {each: envoys[each].wishes(war, each, seed) for each in in_turn}
        waiting += _offers_to_people(war, wishes, waiting)
        free = [each for each in in_turn if not _awaits_an_answer(war, each, waiting)]
        matches = [(a, b) for a in free for b in wishes[a] if b in free and a in wishes[b]]
        if not matches:
            return war, pacts.recent(war, waiting)
        war = pacts.sign(war, *matches[0])


def _offers_to_people(
    war: War, wishes: Mapping[FactionId, list[FactionId]], made: Sequence[Offer]
) -> list[Offer]:
    """People are asked first, as they would otherwise always be too late. One asks at a time."""
    offers: list[Offer] = []
    for faction, wanted in wishes.items():
        asked = {each.to for each in made if each.by == faction}
        asked |= {each.to for each in (*made, *offers) if _is_awaited(war, each)}
        people = [each for each in wanted if each not in wishes and each not in asked]
        if people and not _awaits_an_answer(war, faction, made):
            offers.append(Offer(by=faction, to=people[0], round=war.round))
    return offers


def _awaits_an_answer(war: War, faction: FactionId, offers: Sequence[Offer]) -> bool:
    return any(each.by == faction and _is_awaited(war, each) for each in offers)


def _is_awaited(war: War, offer: Offer) -> bool:
    """The computer waits only until the end of the round in which it asked."""
    return offer.round == war.round and pacts.stands(war, offer)


def _appeal(war: War, faction: FactionId, other: FactionId) -> float:
    is_neighbour = (faction - other) % len(war.factions) in {1, len(war.factions) - 1}
    return (
        _AT_ALL
        + _A_NEIGHBOUR * is_neighbour
        + _OTHERS_HAVE_ONE * bool(war.pacts_in_force)
        + _BEHIND * (war.scores[faction] < max(war.scores))
        + _A_KNOWN_TRAITOR * bool(pacts.victims_of(war, other))
    )
