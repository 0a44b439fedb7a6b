"""From a challenge to the start of its battle."""

from dataclasses import dataclass
from typing import Any, cast

from starduel_rules.core.durations import DAY, HOUR
from starduel_rules.core.refusal import Refusal
from starduel_rules.core.ruleset import Design, Side
from starduel_rules.core.spelling import folded
from starduel_rules.referee import hangar, lookup, play, turn_clock
from starduel_rules.referee.desk import Asker, Sitting, Subject
from starduel_rules.referee.eligibility import objection
from starduel_rules.store import battles, servers, timers
from starduel_rules.store.battle import Battle, Place, Seat, Status, Terms
from starduel_rules.store.database import Transaction
from starduel_rules.store.notices import Banner
from starduel_rules.store.servers import ServerSettings

MOST_UNFINISHED = 20


@dataclass(frozen=True)
class Pick:
    """The player must say which design to bring before anything more can happen."""

    challenge: Battle
    own: list[Design]
    stock: list[Design]
    objections: list[str]
    """To the player's other designs."""


class Challenges(Subject):
    async def issue(
        self, asker: Asker, terms: Terms, invited: int | None, design_name: str | None
    ) -> Battle | Pick:
        if invited == asker.user:
            raise Refusal("You cannot challenge yourself. Leave the opponent out to invite anyone.")
        async with self._desk.sitting() as sitting:
            await check_room(sitting.tx, asker)
            place = Place(channel=asker.channel, log=asker.channel)
            if "pace" not in terms.model_fields_set:
                terms = terms.but(pace=(await servers.settings(sitting.tx, asker.server)).pace)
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
            await check_room(sitting.tx, asker)
            return await _join(sitting, asker, challenge, design_name)

    async def preview(self, asker: Asker, number: int) -> tuple[Battle, Any]:
        """An open challenge, and the asker's best-rated design that could accept it."""
        async with self._desk.reading() as tx:
            challenge, _ = await lookup.numbered(tx, asker, number)
            _check_open(challenge)
            if challenge.terms.blind:
                raise Refusal("This challenge is blind, so there is no forecast until it starts.")
            pick = await _choices(tx, asker, challenge, await servers.settings(tx, asker.server))
            return challenge, max(pick.own or pick.stock, key=challenge.terms.rating)

    async def decline(self, asker: Asker, number: int) -> Battle:
        async with self._desk.sitting() as sitting:
            challenge, _ = await lookup.numbered(sitting.tx, asker, number)
            _check_open(challenge)
            _check_invited(challenge, asker)
            if challenge.invited is None:
                raise Refusal("This challenge is open to anyone, so you can simply let it pass.")
            return await close(sitting, challenge, "declined")

    async def cancel(self, asker: Asker, number: int) -> Battle:
        async with self._desk.sitting() as sitting:
            challenge, _ = await lookup.numbered(sitting.tx, asker, number)
            _check_open(challenge)
            if challenge.challenger != asker.user:
                raise Refusal("Only the challenger can cancel. You can Decline, or let it pass.")
            return await close(sitting, challenge, "cancelled")

    async def rematch(self, asker: Asker, number: int) -> Battle | Pick:
        """Same ships, same terms. The second captain to ask accepts the first one's offer."""
        async with self._desk.sitting() as sitting:
            old, _ = await lookup.watched(sitting.tx, asker, number)
            if not old.seats_of(asker.user):
                raise Refusal("A rematch is for this battle's captains. Start yours: /challenge.")
            await check_room(sitting.tx, asker)
            if offers := await battles.rematches(sitting.tx, old):
                _check_open(offers[0])
                _check_invited(offers[0], asker)
                return await _join(sitting, asker, offers[0], None)
            rival = next((captain for captain in old.captains if captain != asker.user), None)
            if rival is None:
                raise Refusal("That captain has gone. Find another with /challenge.")
            place = Place(channel=old.place.channel, log=old.place.channel)
            draft = Battle(0, old.server, "draft", old.terms, place, asker.user, rival, old.id)
            draft = await battles.add(sitting.tx, draft, sitting.now)
            return await _join(sitting, asker, draft, None)


async def _join(
    sitting: Sitting, asker: Asker, challenge: Battle, design_name: str | None
) -> Battle | Pick:
    design = await _design(sitting.tx, asker, challenge, design_name)
    if isinstance(design, Pick):
        if challenge.status == "draft":
            await sitting.set_timers(turn_clock.timer(challenge, "expiry", sitting.now + HOUR))
        return design
    side: Side = 1 if challenge.seats else 0
    seat = Seat(len(challenge.seats), side, asker.user, asker.name, design)
    challenge = await battles.set_seats(sitting.tx, challenge, [*challenge.seats, seat])
    if challenge.status == "open":
        return await play.begin(sitting, challenge)
    terms = challenge.terms
    if terms.cap is None and not terms.cap_lifted:
        cap = terms.rules.usual_cap(terms.rating(design))
        challenge = await battles.set_terms(sitting.tx, challenge, terms.but(cap=cap))
    challenge = await battles.set_status(sitting.tx, challenge, "open")
    lifetime = min(max(3 * challenge.terms.pace, HOUR), 7 * DAY)
    await sitting.set_timers(turn_clock.timer(challenge, "expiry", sitting.now + lifetime))
    pings = await turn_clock.invite(sitting, challenge)
    await sitting.announce(challenge, Banner(battle=challenge.id, pings=pings))
    return challenge


async def close(sitting: Sitting, challenge: Battle, status: Status) -> Battle:
    challenge = await battles.set_status(sitting.tx, challenge, status)
    await timers.clear(sitting.tx, challenge.id)
    await sitting.announce(challenge, Banner(battle=challenge.id))
    return challenge


async def _design(
    tx: Transaction, asker: Asker, challenge: Battle, name: str | None
) -> Design | Pick:
    settings = await servers.settings(tx, asker.server)
    if challenge.rematch_of:
        old, _ = await lookup.numbered(tx, asker, challenge.rematch_of)
        design = old.seats_of(asker.user)[0].design
    elif name is not None:
        design = await hangar.flyable(tx, asker, challenge.rules, name)
    else:
        pick = await _choices(tx, asker, challenge, settings)
        return pick.own[0] if len(pick.own) == 1 else pick
    if reason := objection(design, challenge.terms, settings):
        raise Refusal(f"{reason} Bring another {challenge.rules.design_noun}.")
    return cast(Design, design)


async def _choices(
    tx: Transaction, asker: Asker, challenge: Battle, settings: ServerSettings
) -> Pick:
    terms, noun = challenge.terms, challenge.rules.design_noun
    own = await hangar.owned(tx, asker, terms.rules)
    names = {folded(design.name) for design in own}
    stock = [design for design in terms.rules.stock() if folded(design.name) not in names]
    if terms.cap:
        stock.sort(key=terms.rating, reverse=True)
    pick = Pick(
        challenge,
        [design for design in own if not objection(design, terms, settings)],
        [design for design in stock if not objection(design, terms, settings)],
        [reason for design in own if (reason := objection(design, terms, settings))],
    )
    if not pick.own and not pick.stock:
        reasons = " ".join(pick.objections[:3])
        raise Refusal(f"No {noun} is eligible. {reasons} Make one with /{noun} build.")
    return pick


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


async def check_room(tx: Transaction, asker: Asker, who_has: str = "You have") -> None:
    if await battles.count_unfinished(tx, asker.server, asker.user) >= MOST_UNFINISHED:
        raise Refusal(
            f"{who_has} {MOST_UNFINISHED} battles and challenges open, which is the most. "
            "Finish or cancel one first."
        )
