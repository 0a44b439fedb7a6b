"""From a challenge to the start of its battle."""

from dataclasses import replace

from starduel_rules.core.durations import HOUR
from starduel_rules.core.ids import BattleId, MemberId, ServerId
from starduel_rules.core.language import tr, translatable
from starduel_rules.core.pieces import Design, Side
from starduel_rules.core.refusal import Refusal
from starduel_rules.referee.battles import lookup, seating
from starduel_rules.referee.battles.seating import Answer, Mismatch
from starduel_rules.referee.designs import eligibility
from starduel_rules.referee.designs.eligibility import Pick
from starduel_rules.referee.desk import Asker, RetriedSitting, Sitting, Subject
from starduel_rules.referee.time.availability import sort_calls
from starduel_rules.store import battle_search, battles, lanes, players, servers, timers
from starduel_rules.store.battle import Battle, Seat, Status, Terms
from starduel_rules.store.database import Transaction
from starduel_rules.store.notices import Banner, Unanswered

MOST_UNFINISHED = 20
MOST_DRAFTS = 3
_MOST_OFFERED = 50
MOST_CALLED_OFF_AN_HOUR = 10
MOST_CALLED_OFF_FOR_ONE_OPPONENT = 3

_NO_ROOM = {
    "You have": translatable("You have {most} battles and challenges open, which is the most."),
    "The substitute has": translatable(
        "The substitute has {most} battles and challenges open, which is the most."
    ),
}
_NOT_OPEN: dict[Status, str] = {
    "draft": translatable("That challenge is draft. Make a new one from /play."),
    "declined": translatable("That challenge is declined. Make a new one from /play."),
    "cancelled": translatable("That challenge is cancelled. Make a new one from /play."),
    "expired": translatable("That challenge is expired. Make a new one from /play."),
}


class Challenges(Subject):
    async def issue(
        self, asker: Asker, terms: Terms, invited: MemberId | None, design_name: str | None
    ) -> Battle | Pick:
        if invited == asker.user:
            raise Refusal(
                tr(
                    "You cannot challenge yourself. "
                    "For a game on your own, press Practice in /play."
                )
            )
        if terms.teams and (invited or terms.seats_a_side == 1):
            raise Refusal(tr("A team battle needs 2 or more ships a side, and is open to anyone."))

        async def act(sitting: RetriedSitting) -> Battle | Pick | Mismatch:
            if terms.quick:
                await _check_none_is_waiting(sitting.tx, asker, invited)
            await _check_may_challenge(sitting, asker, invited)
            draft = await battles.add(
                sitting.tx,
                asker.server,
                asker.channel,
                await with_servers_rules(sitting.tx, asker.server, terms),
                sitting.now,
                challenger=asker.user,
                invited=invited,
            )
            return await seating.sit(sitting, asker, draft, 0, Answer(design_name))

        return _unwarned(await self._desk.retrying(act, member=asker.user))

    async def join(
        self, asker: Asker, number: BattleId, side: Side, design_name: str | None
    ) -> Battle | Pick:
        """Bring one design. The battle starts when the last seat is taken, whatever its odds."""
        return _unwarned(await self.answer(asker, number, side, Answer(design_name)))

    async def answer(
        self, asker: Asker, number: BattleId, side: Side, answer: Answer
    ) -> Battle | Pick | Mismatch:
        async def act(sitting: RetriedSitting) -> Battle | Pick | Mismatch:
            challenge, _ = await lookup.numbered(sitting.tx, asker, number)
            if challenge.status != "draft" or challenge.challenger != asker.user:
                await _check_may_sit(sitting.tx, challenge, asker, side)
            return await seating.sit(sitting, asker, challenge, side, answer)

        return await self._desk.retrying(act, member=asker.user)

    async def open_to(self, asker: Asker) -> list[Battle]:
        """The newest of other members' challenges that the asker could accept or join."""
        async with self._desk.reading() as tx:
            found = await battle_search.of_server(tx, asker.server, "open", _MOST_OFFERED)
        return [
            each
            for each in found
            if each.invited in {None, asker.user} and not each.seats_of(asker.user)
        ]

    async def preview(self, asker: Asker, number: BattleId) -> tuple[Battle, Design]:
        """An open challenge, and the first design of `as_answered`."""
        answered = await self.as_answered(asker, number)
        own = [seat for seat in answered.seats if seat.side == 0]
        return replace(answered, seats=tuple(own)), answered.seats[len(own)].design

    async def as_answered(self, asker: Asker, number: BattleId) -> Battle:
        """An open challenge, with side B filled in as it might be.

        In a rematch that is the same designs again. Otherwise it is the asker's likeliest one.
        """
        async with self._desk.reading() as tx:
            challenge, _ = await lookup.numbered(tx, asker, number)
            _check_open(challenge)
            if challenge.terms.blind:
                raise Refusal(
                    tr("This challenge is blind, so there is no forecast until it starts.")
                )
            if challenge.rematch_of:
                old, _ = await lookup.numbered(tx, asker, challenge.rematch_of)
                answer = [
                    replace(s, side=1) for s in old.seats if s.captain != challenge.challenger
                ]
            else:
                own, stock, _ = await eligibility.choices(tx, asker, challenge.terms)
                best = _likely_answer(challenge, own, stock)
                answer = [Seat(0, 1, asker.user, asker.name, best)] * challenge.terms.seats_a_side
            side_a = [seat for seat in challenge.seats if seat.side == 0]
            return replace(challenge, seats=seating.numbered([*side_a, *answer]))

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
                raise Refusal(tr("Only the challenger can cancel. You can let it pass."))
            return await close(sitting, challenge, "cancelled")

    async def rematch(self, asker: Asker, number: BattleId, rule: str = "") -> Battle | Pick:
        """Same ships and terms, and perhaps one more optional rule.

        The second captain to ask for the same thing accepts the first one's offer.
        """

        async def act(sitting: RetriedSitting) -> Battle | Pick | Mismatch:
            old, _ = await lookup.watched(sitting.tx, asker, number)
            if not old.seats_of(asker.user):
                raise Refusal(
                    tr("A rematch is for this battle's captains. Start yours from /play.")
                )
            terms = _rematch_terms(old.terms, rule)
            if offers := await battle_search.rematches(sitting.tx, old):
                if offers[0].status == "open" and offers[0].challenger == asker.user:
                    raise lookup.SeeBattle(tr("You have already offered a rematch."), offers[0])
                await _check_may_sit(sitting.tx, offers[0], asker, 1)
                if offers[0].terms.chosen != terms.chosen:
                    raise lookup.SeeBattle(
                        tr(
                            "Your opponent has offered a rematch under other rules. "
                            "Accept or decline that first."
                        ),
                        offers[0],
                    )
                # Its button is on the card that says how that match went, so it needs no warning.
                return await seating.sit(sitting, asker, offers[0], 1, Answer())
            rival = next((captain for captain in old.captains if captain != asker.user), None)
            if rival is None:
                raise Refusal(tr("That captain has gone. Find another from /play."))
            await _check_may_challenge(sitting, asker, rival)
            draft = await battles.add(
                sitting.tx,
                old.server,
                old.place.channel,
                await with_servers_rules(sitting.tx, old.server, terms),
                sitting.now,
                challenger=asker.user,
                invited=rival,
                rematch_of=old.id,
            )
            return await seating.sit(sitting, asker, draft, 0, Answer())

        return _unwarned(await self._desk.retrying(act, member=asker.user))


async def decline(sitting: Sitting, asker: Asker, challenge: Battle) -> Battle:
    _check_open(challenge)
    _check_invited(challenge, asker)
    if challenge.invited:
        return await close(sitting, challenge, "declined")
    if not challenge.seats_of(asker.user):
        raise Refusal(tr("This challenge is open to anyone, so you can simply let it pass."))
    others = [seat for seat in challenge.seats if seat.captain != asker.user]
    await sitting.announce(challenge, Banner(battle=challenge.id))
    return await battles.set_seats(sitting.tx, challenge, seating.numbered(others))


async def close(sitting: Sitting, challenge: Battle, status: Status) -> Battle:
    challenge = await battles.set_status(sitting.tx, challenge, status)
    await timers.clear(sitting.tx, challenge.id)
    await sitting.announce(challenge, Banner(battle=challenge.id))
    return challenge


async def expire(sitting: Sitting, challenge: Battle) -> None:
    await close(sitting, challenge, "expired")
    # The maker of a quick duel was told long ago.
    if challenge.invited is None and not challenge.terms.quick:
        await tell_unanswered(sitting, challenge)


async def tell_unanswered(sitting: Sitting, challenge: Battle) -> None:
    """A maker who is asleep, or wants no pings, finds the post without one."""
    if (maker := challenge.challenger) is None:
        return
    wishes = await players.preferences(sitting.tx, challenge.server, [maker])
    mentioned, direct, _ = sort_calls(wishes, sitting.now)
    notice = Unanswered(battle=challenge.id, ping=bool(mentioned), direct=bool(direct))
    await sitting.announce(
        challenge, notice, lane=lanes.to_member(maker) if direct else challenge.lane
    )


async def check_room(tx: Transaction, asker: Asker, who_has: str = "You have") -> None:
    if await battle_search.count_unfinished(tx, asker.home, asker.user) >= MOST_UNFINISHED:
        advice = tr(
            "Finish or cancel one first. One for which no ship was picked lapses in an hour."
        )
        raise Refusal(f"{tr(_NO_ROOM[who_has], most=MOST_UNFINISHED)} {advice}")


async def with_servers_rules(tx: Transaction, server: ServerId, terms: Terms) -> Terms:
    """Terms that were given no pace take the server's, and it may rule out advice."""
    settings = await servers.settings(tx, server)
    pace = terms.pace if "pace" in terms.model_fields_set else settings.pace
    advice = terms.advice if "advice" in terms.model_fields_set else _usual_advice(terms)
    return terms.but(pace=pace, advice=advice and settings.advice)


def _usual_advice(terms: Terms) -> bool:
    """Where bluffing is the skill, a battle that counts has none unless it is asked for."""
    return bool(terms.origin.unrated) or not terms.rules.has_bluff(terms.chosen)


def _rematch_terms(old: Terms, rule: str) -> Terms:
    terms = old.but(worth=None)
    if not rule:
        return terms
    terms = terms.but(options=old.rules.options_with(old.options | {rule: True}).model_dump())
    return terms.but(advice=old.advice and _usual_advice(terms))


def _unwarned(result: Battle | Pick | Mismatch) -> Battle | Pick:
    assert not isinstance(result, Mismatch)
    return result


async def _check_may_challenge(sitting: Sitting, asker: Asker, invited: MemberId | None) -> None:
    """Each challenge is a post and a ping, so cancelling one must not be a way to make more."""
    # A draft is in no list and cannot be cancelled, so old ones must not fill the member's room.
    for old in await battles.prune_drafts(sitting.tx, asker.server, asker.user, MOST_DRAFTS - 1):
        await timers.clear(sitting.tx, old)
    await check_room(sitting.tx, asker)
    called_off = await battle_search.called_off(
        sitting.tx, asker.server, asker.user, sitting.now - HOUR
    )
    if invited and called_off.count(invited) >= MOST_CALLED_OFF_FOR_ONE_OPPONENT:
        raise Refusal(
            tr(
                "{most} of your challenges to that player were cancelled or declined in the last "
                "hour, which is the most. Try again later.",
                most=MOST_CALLED_OFF_FOR_ONE_OPPONENT,
            )
        )
    if len(called_off) >= MOST_CALLED_OFF_AN_HOUR:
        raise Refusal(
            tr(
                "{most} of your challenges were cancelled or declined in the last hour, which is "
                "the most. Try again later, or practise from /play.",
                most=MOST_CALLED_OFF_AN_HOUR,
            )
        )


async def _check_none_is_waiting(tx: Transaction, asker: Asker, invited: MemberId | None) -> None:
    for own in await battle_search.of_captain(tx, asker.server, asker.user, "open"):
        if own.terms.quick and own.invited == invited:
            raise lookup.SeeBattle(tr("Your quick duel is already waiting for an answer."), own)


async def _check_may_sit(tx: Transaction, challenge: Battle, asker: Asker, side: Side) -> None:
    _check_open(challenge)
    if not challenge.terms.teams:
        _check_invited(challenge, asker)
    if any(seat.side != side for seat in challenge.seats_of(asker.user)):
        raise Refusal(tr("You are on the other side, and nobody can be on both."))
    if not challenge.empty_seats(side):
        raise Refusal(tr("That side is full."))
    if not challenge.seats_of(asker.user):
        await check_room(tx, asker)


def _check_open(challenge: Battle) -> None:
    if challenge.status in {"live", "ended"}:
        raise lookup.SeeBattle(
            tr("That challenge was already accepted: it is battle {battle}.", battle=challenge.id),
            challenge,
        )
    if challenge.status != "open":
        raise Refusal(tr(_NOT_OPEN[challenge.status]))


def _check_invited(challenge: Battle, asker: Asker) -> None:
    if challenge.challenger == asker.user:
        raise lookup.SeeBattle(
            tr("That is your own challenge. Wait for an answer, or press Cancel on it."), challenge
        )
    if challenge.invited not in {None, asker.user}:
        raise Refusal(tr("That challenge is for someone else. Make your own from /play."))


def _likely_answer(challenge: Battle, own: list[Design], shared: list[Design]) -> Design:
    """A player's best-rated design, or for one who has none, the closest match on loan."""
    rating = challenge.terms.rating
    if own:
        return max(own, key=rating)
    to_match = max((rating(seat.design) for seat in challenge.seats if seat.side == 0), default=0)
    return min(shared, key=lambda design: abs(rating(design) - to_match))
