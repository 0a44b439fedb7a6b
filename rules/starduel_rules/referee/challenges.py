"""From a challenge to the start of its battle."""

from dataclasses import dataclass
from typing import Any, cast

from starduel_rules.core.refusal import Refusal
from starduel_rules.core.ruleset import Design, Side
from starduel_rules.referee import hangar, lookup, play
from starduel_rules.referee.desk import Asker, Sitting, Subject
from starduel_rules.store import battles
from starduel_rules.store.battle import Battle, Place, Seat, Terms
from starduel_rules.store.database import Transaction
from starduel_rules.store.notices import Banner

MOST_UNFINISHED = 20


@dataclass(frozen=True)
class Pick:
    """The player must say which design to bring before anything more can happen."""

    challenge: Battle
    own: list[Any]
    stock: list[Any]


class Challenges(Subject):
    async def issue(
        self, asker: Asker, terms: Terms, invited: int | None, design_name: str | None
    ) -> Battle | Pick:
        if invited == asker.user:
            raise Refusal("You cannot challenge yourself. Leave the opponent out to invite anyone.")
        async with self._desk.sitting() as sitting:
            await _check_room(sitting.tx, asker)
            place = Place(channel=asker.channel, log=asker.channel)
            draft = Battle(0, asker.server, "draft", terms, place, asker.user, invited)
            draft = await battles.add(sitting.tx, draft, sitting.now)
            return await _join(sitting, asker, draft, design_name)

    async def join(self, asker: Asker, number: int, design_name: str | None) -> Battle | Pick:
        """Accept a challenge, or as its author supply the design that it was waiting for."""
        async with self._desk.sitting() as sitting:
            challenge, _ = await lookup.numbered(sitting.tx, asker, number)
            if challenge.status != "draft" or challenge.challenger != asker.user:
                _check_open(challenge)
                _check_invited(challenge, asker)
            await _check_room(sitting.tx, asker)
            return await _join(sitting, asker, challenge, design_name)

    async def decline(self, asker: Asker, number: int) -> Battle:
        async with self._desk.sitting() as sitting:
            challenge, _ = await lookup.numbered(sitting.tx, asker, number)
            _check_open(challenge)
            _check_invited(challenge, asker)
            if challenge.invited is None:
                raise Refusal("This challenge is open to anyone, so you can simply let it pass.")
            challenge = await battles.set_status(sitting.tx, challenge, "declined")
            await sitting.announce(challenge, Banner(battle=challenge.id))
            return challenge

    async def cancel(self, asker: Asker, number: int) -> Battle:
        async with self._desk.sitting() as sitting:
            challenge, _ = await lookup.numbered(sitting.tx, asker, number)
            _check_open(challenge)
            if challenge.challenger != asker.user:
                raise Refusal("Only the challenger can cancel. You can Decline, or let it pass.")
            challenge = await battles.set_status(sitting.tx, challenge, "cancelled")
            await sitting.announce(challenge, Banner(battle=challenge.id))
            return challenge

    async def rematch(self, asker: Asker, number: int) -> Battle | Pick:
        """Same ships, same terms. The second captain to ask accepts the first one's offer."""
        async with self._desk.sitting() as sitting:
            old, _ = await lookup.watched(sitting.tx, asker, number)
            if not old.seats_of(asker.user):
                raise Refusal("A rematch is for this battle's captains. Start yours: /challenge.")
            await _check_room(sitting.tx, asker)
            if offers := await battles.rematches(sitting.tx, old):
                _check_open(offers[0])
                _check_invited(offers[0], asker)
                return await _join(sitting, asker, offers[0], None)
            rival = next(captain for captain in old.captains if captain != asker.user)
            place = Place(channel=old.place.channel, log=old.place.channel)
            draft = Battle(0, old.server, "draft", old.terms, place, asker.user, rival, old.id)
            draft = await battles.add(sitting.tx, draft, sitting.now)
            return await _join(sitting, asker, draft, None)


async def _join(
    sitting: Sitting, asker: Asker, challenge: Battle, design_name: str | None
) -> Battle | Pick:
    design = await _design(sitting.tx, asker, challenge, design_name)
    if isinstance(design, Pick):
        return design
    side: Side = 1 if challenge.seats else 0
    seat = Seat(len(challenge.seats), side, asker.user, asker.name, design)
    challenge = await battles.set_seats(sitting.tx, challenge, [*challenge.seats, seat])
    if challenge.status == "open":
        return await play.begin(sitting, challenge)
    challenge = await battles.set_status(sitting.tx, challenge, "open")
    await sitting.announce(challenge, Banner(battle=challenge.id))
    return challenge


async def _design(
    tx: Transaction, asker: Asker, challenge: Battle, name: str | None
) -> Design | Pick:
    rules = challenge.rules
    if challenge.rematch_of:
        old, _ = await lookup.numbered(tx, asker, challenge.rematch_of)
        design = old.seats_of(asker.user)[0].design
    elif name is not None:
        design = await hangar.flyable(tx, asker, rules, name)
    elif len(own := await hangar.owned(tx, asker, rules)) == 1:
        design = own[0]
    else:
        return Pick(challenge, own, list(rules.stock()))
    return cast(Design, design)


def _check_open(challenge: Battle) -> None:
    if challenge.status in {"live", "ended"}:
        raise lookup.SeeBattle(
            f"That challenge was already accepted: it is battle {challenge.id}.", challenge
        )
    if challenge.status != "open":
        raise Refusal(f"That challenge is {challenge.status}. Make a new one with /challenge.")


def _check_invited(challenge: Battle, asker: Asker) -> None:
    if challenge.challenger == asker.user:
        raise lookup.SeeBattle(
            "That is your own challenge. Wait for an answer, or press Cancel on it.", challenge
        )
    if challenge.invited not in {None, asker.user}:
        raise Refusal("That challenge is for someone else. Make your own with /challenge.")


async def _check_room(tx: Transaction, asker: Asker) -> None:
    if await battles.count_unfinished(tx, asker.server, asker.user) >= MOST_UNFINISHED:
        raise Refusal(
            f"You have {MOST_UNFINISHED} battles and challenges open, which is the most. "
            "Finish or cancel one first."
        )
