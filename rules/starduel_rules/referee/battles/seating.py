"""Taking seats in a challenge: picking designs, and beginning once all are taken."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from starduel_rules.core.durations import DAY, HOUR, MINUTE
from starduel_rules.core.frozen import Frozen
from starduel_rules.core.ids import MemberId
from starduel_rules.core.pieces import SIDES, Design, Side
from starduel_rules.records import Fields
from starduel_rules.referee.battles import lending, lookup, play
from starduel_rules.referee.designs import eligibility
from starduel_rules.referee.designs.eligibility import Pick
from starduel_rules.referee.desk import Asker, RetriedSitting, Sitting
from starduel_rules.referee.time import deadlines
from starduel_rules.store import battle_search, battles, servers, timers
from starduel_rules.store.battle import Battle, Seat
from starduel_rules.store.database import Transaction
from starduel_rules.store.notices import Banner
from starduel_rules.store.panels import Panel

QUICK_WAIT = 10 * MINUTE
"""After which the maker of a quick duel is told that nobody has come. It stays open."""
ROLE_CALLS_A_DAY = 3
"""For one member. The whole server gets one an hour."""


@dataclass(frozen=True)
class Answer:
    """What a player says they bring."""

    name: str | None = None
    """A design to add."""
    stamp: str = ""
    """Of the picker or warning that they pressed, which holds what they had picked before."""
    warn: bool = False
    """Whether to ask them before a lopsided battle begins."""


@dataclass(frozen=True)
class Mismatch:
    """The battle would be lopsided, so it waits for the player's word. No seat is taken."""

    battle: Battle
    """As it would begin."""
    stamp: str
    fresh_stamp: str
    """To pick again from nothing."""


class _Picked(Frozen):
    sheets: tuple[Fields, ...] = ()
    seats_held: int = 0
    """In a team battle, where each pick takes its seat at once."""


async def sit(
    sitting: RetriedSitting, asker: Asker, challenge: Battle, side: Side, answer: Answer
) -> Battle | Pick | Mismatch:
    tx, terms = sitting.tx, challenge.terms
    held = challenge.seats_of(asker.user)
    if terms.teams:
        brought, kept = await _for_a_team(tx, asker, challenge, answer), list(challenge.seats)
    else:
        brought = await _for_a_side(sitting, asker, challenge, answer)
        kept = [seat for seat in challenge.seats if seat.side != side]
    if len(brought) < (1 if terms.teams else terms.seats_a_side):
        if challenge.status == "draft":
            await deadlines.set_expiry(sitting, challenge)
        picked = [design for design, _ in brought]
        stamp = await _keep(tx, asker, challenge, picked, len(held) if terms.teams else 0)
        return Pick(challenge, side, *await eligibility.choices(tx, asker, terms), picked, stamp)
    await eligibility.check(tx, asker, terms, [design for design, _ in brought])
    new = [Seat(0, side, asker.user, asker.name, design, author) for design, author in brought]
    challenge = replace(challenge, seats=numbered([*kept, *new]))
    if not any(challenge.empty_seats(each) for each in SIDES):
        return await _begin(sitting, asker, challenge, warn=answer.warn)
    await battles.set_seats(tx, challenge, challenge.seats)
    if challenge.status == "draft":
        return await _open(sitting, challenge)
    await sitting.announce(challenge, Banner(battle=challenge.id))
    return challenge


def numbered(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    in_order = enumerate(sorted(seats, key=lambda seat: seat.side))
    return tuple(replace(seat, number=number) for number, seat in in_order)


Brought = list[tuple[Design, MemberId | None]]
"""Each design, with its author if that is somebody else."""


async def _for_a_side(
    sitting: RetriedSitting, asker: Asker, challenge: Battle, answer: Answer
) -> Brought:
    tx, terms, panel = sitting.tx, challenge.terms, _panel(asker, challenge)
    if challenge.rematch_of:
        old, _ = await lookup.numbered(tx, asker, challenge.rematch_of)
        return [(seat.design, seat.author) for seat in old.seats_of(asker.user)]
    if answer.stamp:
        shown: _Picked | None = await panel.recall(tx, answer.stamp)
    elif answer.name is not None:
        shown = await panel.newest(tx)
    elif terms.quick and challenge.status == "open":
        return [await lending.for_its_taker(sitting, asker, challenge)]
    elif terms.quick:
        design = await lending.for_its_maker(tx, asker, challenge)
        return [(design, None)] if design else []
    else:
        return await _only_one(tx, asker, challenge) if terms.seats_a_side == 1 else []
    # The first release seated each pick at once.
    designs = [seat.design for seat in challenge.seats_of(asker.user)]
    if shown:
        designs = [terms.rules.design_type.model_validate(sheet) for sheet in shown.sheets]
    if answer.name is not None:
        added = await eligibility.named(tx, asker, terms, answer.name)
        designs = [*designs[: terms.seats_a_side - 1], added]
    return [(design, None) for design in designs]


async def _for_a_team(tx: Transaction, asker: Asker, challenge: Battle, answer: Answer) -> Brought:
    """A further seat takes a pick from a fresh picker, so a double tap cannot take two."""
    held = len(challenge.seats_of(asker.user))
    if answer.name is None:
        return [] if held else await _only_one(tx, asker, challenge)
    if (
        answer.stamp
        and (await _panel(asker, challenge).recall(tx, answer.stamp)).seats_held != held
    ):
        return []
    return [(await eligibility.named(tx, asker, challenge.terms, answer.name), None)]


async def _only_one(tx: Transaction, asker: Asker, challenge: Battle) -> Brought:
    """A player who owns just one design that may enter is not asked."""
    own, _, _ = await eligibility.choices(tx, asker, challenge.terms)
    return [(own[0], None)] if len(own) == 1 else []


async def _begin(
    sitting: RetriedSitting, asker: Asker, battle: Battle, *, warn: bool
) -> Battle | Mismatch:
    tx, terms = sitting.tx, battle.terms
    await eligibility.check_still_allowed(tx, battle)
    if not battle.origin.unrated:
        battle = replace(battle, terms=terms.but(worth=sitting.slow_work.worth(battle)))
    # The odds would give a blind challenge away, and a team's last player has no say in them.
    if warn and battle.outmatched is not None and not (terms.blind or terms.teams):
        fresh_stamp = await _keep(tx, asker, battle, [])
        stamp = await _keep(tx, asker, battle, [s.design for s in battle.seats_of(asker.user)])
        return Mismatch(battle, stamp, fresh_stamp)
    await battles.set_terms(tx, battle, battle.terms)
    return await play.begin(sitting, await battles.set_seats(tx, battle, battle.seats))


async def _open(sitting: Sitting, draft: Battle) -> Battle:
    terms = draft.terms
    # A cap that followed from a hidden design would give its rating away.
    if not (terms.cap_lifted or terms.blind or draft.rematch_of):
        usual = terms.rules.usual_cap(max(terms.rating(seat.design) for seat in draft.seats))
        terms = terms.but(cap=terms.cap or usual, cap_lifted=(terms.cap or 0) > usual)
        draft = await battles.set_terms(sitting.tx, draft, terms)
    challenge = await battles.set_status(sitting.tx, draft, "open")
    if challenge.invited is None:
        challenge = await _call_role(sitting, challenge)
    await deadlines.set_expiry(sitting, challenge)
    if terms.quick and challenge.invited is None:
        await sitting.set_timers(timers.for_battle(challenge, "reminder", sitting.now + QUICK_WAIT))
    pings = await deadlines.invite(sitting, challenge)
    await sitting.announce(challenge, Banner(battle=challenge.id, pings=pings))
    return challenge


async def _call_role(sitting: Sitting, challenge: Battle) -> Battle:
    """Past a limit the challenge is posted all the same, with no mention."""
    if (role := (await servers.settings(sitting.tx, challenge.server)).call_role) is None:
        return challenge
    today = await battle_search.role_calls(sitting.tx, challenge.server, sitting.now - DAY)
    is_too_soon = any(sitting.now - at < HOUR for _, at in today)
    if is_too_soon or sum(by == challenge.challenger for by, _ in today) >= ROLE_CALLS_A_DAY:
        return challenge
    return await battles.call_role(sitting.tx, challenge, role, sitting.now)


def _panel(asker: Asker, challenge: Battle) -> Panel[_Picked]:
    return Panel(challenge.server, asker.user, f"challenge {challenge.id}", _Picked)


async def _keep(
    tx: Transaction, asker: Asker, challenge: Battle, designs: Sequence[Design], held: int = 0
) -> str:
    picked = _Picked(sheets=tuple(design.model_dump() for design in designs), seats_held=held)
    return await _panel(asker, challenge).keep(tx, picked)
