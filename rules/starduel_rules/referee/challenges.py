"""From a challenge to the start of its battle."""

from dataclasses import replace

from starduel_rules.core.durations import HOUR
from starduel_rules.core.ids import BattleId, MemberId
from starduel_rules.core.pieces import SIDES, Design, Side
from starduel_rules.core.refusal import Refusal
from starduel_rules.referee import deadlines, eligibility, lookup, play
from starduel_rules.referee.desk import Asker, Sitting, Subject
from starduel_rules.referee.eligibility import Pick
from starduel_rules.store import battles, servers, timers
from starduel_rules.store.battle import Battle, Seat, Status, Terms
from starduel_rules.store.database import Transaction
from starduel_rules.store.notices import Banner

MOST_UNFINISHED = 20
MOST_DRAFTS = 3
MOST_CALLED_OFF_AN_HOUR = 10
MOST_CALLED_OFF_FOR_ONE_OPPONENT = 3


class Challenges(Subject):
    async def issue(
        self, asker: Asker, terms: Terms, invited: MemberId | None, design_name: str | None
    ) -> Battle | Pick:
        if invited == asker.user:
            raise Refusal("You cannot challenge yourself. For a game on your own, try /practice.")
        if terms.teams and (invited or terms.seats_a_side == 1):
            raise Refusal("A team battle needs 2 or more ships a side, and is open to anyone.")
        async with self._desk.sitting() as sitting:
            await _check_may_challenge(sitting, asker, invited)
            terms = await with_pace(sitting.tx, asker, terms)
            draft = await battles.add(
                sitting.tx,
                asker.server,
                asker.channel,
                terms,
                sitting.now,
                challenger=asker.user,
                invited=invited,
            )
            return await _join(sitting, asker, draft, 0, design_name)

    async def join(
        self, asker: Asker, number: BattleId, side: Side, design_name: str | None
    ) -> Battle | Pick:
        """Take one seat. The battle starts when the last is taken."""
        async with self._desk.sitting() as sitting:
            challenge, _ = await lookup.numbered(sitting.tx, asker, number)
            if challenge.status != "draft" or challenge.challenger != asker.user:
                _check_may_sit(challenge, asker, side)
            return await _join(sitting, asker, challenge, side, design_name)

    async def preview(self, asker: Asker, number: BattleId) -> tuple[Battle, Design]:
        """An open challenge, and the asker's best-rated design that could accept it."""
        async with self._desk.reading() as tx:
            challenge, _ = await lookup.numbered(tx, asker, number)
            _check_open(challenge)
            if challenge.terms.blind:
                raise Refusal("This challenge is blind, so there is no forecast until it starts.")
            own, stock, _ = await eligibility.choices(tx, asker, challenge.terms)
            return challenge, max(own or stock, key=challenge.terms.rating)

    async def decline(self, asker: Asker, number: BattleId) -> Battle:
        """Also gives up any seats already taken."""
        async with self._desk.sitting() as sitting:
            challenge, _ = await lookup.numbered(sitting.tx, asker, number)
            return await decline(sitting, asker, challenge)

    async def cancel(self, asker: Asker, number: BattleId) -> Battle:
        async with self._desk.sitting() as sitting:
            challenge, _ = await lookup.numbered(sitting.tx, asker, number)
            _check_open(challenge)
            if challenge.challenger != asker.user:
                raise Refusal("Only the challenger can cancel. You can Decline, or let it pass.")
            return await close(sitting, challenge, "cancelled")

    async def rematch(self, asker: Asker, number: BattleId) -> Battle | Pick:
        """Same ships, same terms. The second captain to ask accepts the first one's offer."""
        async with self._desk.sitting() as sitting:
            old, _ = await lookup.watched(sitting.tx, asker, number)
            if not old.seats_of(asker.user):
                raise Refusal("A rematch is for this battle's captains. Start yours: /challenge.")
            if offers := await battles.rematches(sitting.tx, old):
                _check_may_sit(offers[0], asker, 1)
                return await _join(sitting, asker, offers[0], 1, None)
            rival = next((captain for captain in old.captains if captain != asker.user), None)
            if rival is None:
                raise Refusal("That captain has gone. Find another with /challenge.")
            await _check_may_challenge(sitting, asker, rival)
            draft = await battles.add(
                sitting.tx,
                old.server,
                old.place.channel,
                old.terms,
                sitting.now,
                challenger=asker.user,
                invited=rival,
                rematch_of=old.id,
            )
            return await _join(sitting, asker, draft, 0, None)


async def decline(sitting: Sitting, asker: Asker, challenge: Battle) -> Battle:
    _check_open(challenge)
    _check_invited(challenge, asker)
    if challenge.invited:
        return await close(sitting, challenge, "declined")
    if not challenge.seats_of(asker.user):
        raise Refusal("This challenge is open to anyone, so you can simply let it pass.")
    others = [seat for seat in challenge.seats if seat.captain != asker.user]
    await sitting.announce(challenge, Banner(battle=challenge.id))
    return await _seat(sitting, challenge, others)


async def close(sitting: Sitting, challenge: Battle, status: Status) -> Battle:
    challenge = await battles.set_status(sitting.tx, challenge, status)
    await timers.clear(sitting.tx, challenge.id)
    await sitting.announce(challenge, Banner(battle=challenge.id))
    return challenge


async def check_room(tx: Transaction, asker: Asker, who_has: str = "You have") -> None:
    if await battles.count_unfinished(tx, asker.server, asker.user) >= MOST_UNFINISHED:
        raise Refusal(
            f"{who_has} {MOST_UNFINISHED} battles and challenges open, which is the most. "
            "Finish or cancel one first. One for which no ship was picked lapses in an hour."
        )


async def with_pace(tx: Transaction, asker: Asker, terms: Terms) -> Terms:
    """Terms that were given no pace take the server's."""
    if "pace" in terms.model_fields_set:
        return terms
    return terms.but(pace=(await servers.settings(tx, asker.server)).pace)


async def _join(
    sitting: Sitting, asker: Asker, challenge: Battle, side: Side, design_name: str | None
) -> Battle | Pick:
    terms, is_draft = challenge.terms, challenge.status == "draft"
    if not is_draft and not challenge.seats_of(asker.user):
        await check_room(sitting.tx, asker)
    brought = await _brought(sitting.tx, asker, challenge, design_name)
    if brought:
        new = [Seat(0, side, asker.user, asker.name, design, author) for design, author in brought]
        challenge = await _seat(sitting, challenge, [*challenge.seats, *new])
        if not any(challenge.empty_seats(each) for each in SIDES):
            return await play.begin(sitting, challenge)
        if not is_draft:
            await sitting.announce(challenge, Banner(battle=challenge.id))
    if not brought or (challenge.empty_seats(side) and not terms.teams):
        if is_draft:
            await deadlines.set_expiry(sitting, challenge)
        return Pick(challenge, side, *await eligibility.choices(sitting.tx, asker, terms))
    return await _open(sitting, challenge) if is_draft else challenge


async def _brought(
    tx: Transaction, asker: Asker, challenge: Battle, name: str | None
) -> list[tuple[Design, MemberId | None]]:
    """Each design, with its author if that is somebody else. None, if the player must choose."""
    terms = challenge.terms
    if challenge.rematch_of:
        old, _ = await lookup.numbered(tx, asker, challenge.rematch_of)
        seats = old.seats_of(asker.user)
        await eligibility.check(tx, asker, terms, [seat.design for seat in seats])
        return [(seat.design, seat.author) for seat in seats]
    if name is not None:
        return [(await eligibility.named(tx, asker, terms, name), None)]
    own, _, _ = await eligibility.choices(tx, asker, terms)
    takes_one_seat = terms.seats_a_side == 1 or terms.teams
    return [(own[0], None)] if len(own) == 1 and takes_one_seat else []


async def _seat(sitting: Sitting, challenge: Battle, seats: list[Seat]) -> Battle:
    in_order = enumerate(sorted(seats, key=lambda seat: seat.side))
    return await battles.set_seats(
        sitting.tx, challenge, [replace(s, number=n) for n, s in in_order]
    )


async def _open(sitting: Sitting, draft: Battle) -> Battle:
    terms = draft.terms
    if not terms.cap_lifted and not draft.rematch_of:
        usual = terms.rules.usual_cap(max(terms.rating(seat.design) for seat in draft.seats))
        terms = terms.but(cap=terms.cap or usual, cap_lifted=(terms.cap or 0) > usual)
        draft = await battles.set_terms(sitting.tx, draft, terms)
    challenge = await battles.set_status(sitting.tx, draft, "open")
    await deadlines.set_expiry(sitting, challenge)
    pings = await deadlines.invite(sitting, challenge)
    await sitting.announce(challenge, Banner(battle=challenge.id, pings=pings))
    return challenge


async def _check_may_challenge(sitting: Sitting, asker: Asker, invited: MemberId | None) -> None:
    """Each challenge is a post and a ping, so cancelling one must not be a way to make more."""
    # A draft is in no list and cannot be cancelled, so old ones must not fill the member's room.
    for old in await battles.prune_drafts(sitting.tx, asker.server, asker.user, MOST_DRAFTS - 1):
        await timers.clear(sitting.tx, old)
    await check_room(sitting.tx, asker)
    called_off = await battles.called_off(sitting.tx, asker.server, asker.user, sitting.now - HOUR)
    if invited and called_off.count(invited) >= MOST_CALLED_OFF_FOR_ONE_OPPONENT:
        raise Refusal(
            f"{MOST_CALLED_OFF_FOR_ONE_OPPONENT} of your challenges to that player were cancelled "
            "or declined in the last hour, which is the most. Try again later."
        )
    if len(called_off) >= MOST_CALLED_OFF_AN_HOUR:
        raise Refusal(
            f"{MOST_CALLED_OFF_AN_HOUR} of your challenges were cancelled or declined in the last "
            "hour, which is the most. Try again later, or play /practice."
        )


def _check_may_sit(challenge: Battle, asker: Asker, side: Side) -> None:
    _check_open(challenge)
    if not challenge.terms.teams:
        _check_invited(challenge, asker)
        if any(seat.side == side and seat.captain != asker.user for seat in challenge.seats):
            raise Refusal("Someone else is already accepting. Make your own with /challenge.")
    if any(seat.side != side for seat in challenge.seats_of(asker.user)):
        raise Refusal("You are on the other side, and nobody can be on both.")
    if not challenge.empty_seats(side):
        raise Refusal("That side is full.")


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
