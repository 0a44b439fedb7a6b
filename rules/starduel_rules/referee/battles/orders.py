"""What a captain does in a live battle."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from starduel_rules.core import endings
from starduel_rules.core.frozen import Frozen
from starduel_rules.core.ids import BattleId
from starduel_rules.core.language import tr
from starduel_rules.core.pieces import Choice, Position
from starduel_rules.core.refusal import Refusal
from starduel_rules.records import Fields
from starduel_rules.referee.battles import lookup, play
from starduel_rules.referee.desk import Asker, Sitting, Subject
from starduel_rules.referee.time import deadlines
from starduel_rules.store import battles, campaigns, members, steps
from starduel_rules.store.battle import Battle, Secrets
from starduel_rules.store.database import Transaction
from starduel_rules.store.panels import Panel


@dataclass(frozen=True)
class Receipt:
    battle: Battle
    """As it stands after the order."""
    turn: int
    """The turn that the order was for."""
    resolved: bool
    repeated: bool
    had_order: bool
    left_draft: bool = False
    """Whether the captain had drafted changes that this order does not use."""


@dataclass(frozen=True)
class Worksheet:
    """One captain's orders in the making. It is for their eyes only."""

    battle: Battle
    view: Position
    orders: dict[int, Frozen]
    """By seat."""
    sent: dict[int, Frozen]
    """Those that count at the moment, if any."""
    stamp: str = ""
    before_flight: dict[int, Frozen] = field(default_factory=dict)
    """What the orders were when all were last told to flee."""


class _Jotted(Frozen):
    orders: dict[int, Fields]
    before_flight: dict[int, Fields]


class Orders(Subject):
    async def declare(
        self, asker: Asker, number: BattleId | None, choice: Choice, step: int | None = None
    ) -> Receipt:
        """Fight or Flee, with everything that the asker commands."""
        async with self._desk.sitting() as sitting:
            battle, secrets, seats = await _on_turn(sitting.tx, asker, number, step)
            rules = battle.rules
            so_far = secrets.latest if rules.declares_from_draft else secrets.orders.get
            given = {
                seat: rules.simple_order(
                    rules.view(secrets.state, seat), seat, choice, so_far(seat)
                )
                for seat in seats
            }
            left_draft = any(secrets.latest(s) not in (so_far(s), given[s]) for s in seats)
            receipt = await _give(sitting, asker, battle, secrets, given)
            return replace(receipt, left_draft=left_draft)

    async def worksheet(self, asker: Asker, number: BattleId) -> Worksheet:
        """For a new panel. It goes on from whatever was last drafted or sent."""
        async with self._desk.sitting() as sitting:
            battle, secrets, seats = await _on_turn(sitting.tx, asker, number, None)
            sheet = await _shown(sitting.tx, asker, battle, secrets, seats, "")
            return await _stamped(sitting.tx, asker, sheet)

    async def redraft(
        self,
        asker: Asker,
        number: BattleId,
        step: int,
        change: Callable[[Worksheet], Mapping[int, Frozen]],
        stamp: str = "",
    ) -> Worksheet:
        async with self._desk.sitting() as sitting:
            battle, secrets, seats = await _on_turn(sitting.tx, asker, number, step)
            old = await _shown(sitting.tx, asker, battle, secrets, seats, stamp)
            new = replace(old, orders=old.orders | dict(change(old)))
            for seat, order in new.orders.items():
                battle.rules.check(new.view, seat, order)
                await steps.save_draft(sitting.tx, battle, seat, order)
            flight = {seat: battle.rules.simple_order(new.view, seat, "flee") for seat in seats}
            if new.orders == flight != old.orders:
                new = replace(new, before_flight=old.orders)
            return await _stamped(sitting.tx, asker, new)

    async def send_draft(
        self, asker: Asker, number: BattleId, step: int, stamp: str = ""
    ) -> Receipt:
        async with self._desk.sitting() as sitting:
            battle, secrets, seats = await _on_turn(sitting.tx, asker, number, step)
            sheet = await _shown(sitting.tx, asker, battle, secrets, seats, stamp)
            return await _give(sitting, asker, battle, secrets, sheet.orders)

    async def standing(self, asker: Asker, number: BattleId | None) -> tuple[Battle, Frozen | None]:
        """The asker's own standing orders, if any."""
        async with self._desk.reading() as tx:
            battle, secrets, seats = await lookup.commanded(tx, asker, number)
            return battle, secrets.standing.get(seats[0].number)

    async def stand(
        self, asker: Asker, number: BattleId | None, standing: Frozen | None
    ) -> Receipt:
        """Set or withdraw standing orders. An order given for this turn still comes first."""
        async with self._desk.sitting() as sitting:
            battle, secrets, seats = await lookup.commanded(sitting.tx, asker, number)
            if standing:
                _check_standing(battle, standing)
            battle = await _note_presence(sitting.tx, asker, battle)
            turn, before = battle.position.turn, battle.step
            has_order = any(seat.number in secrets.orders for seat in seats)
            for seat in seats:
                await steps.set_standing(sitting.tx, battle, seat.number, standing)
                if standing:
                    secrets.standing[seat.number] = standing
                else:
                    secrets.standing.pop(seat.number, None)
            was_due = asker.user in battle.due
            battle = await play.advance(sitting, battle, secrets)
            if battle.step == before and not was_due:
                # The deadline was set without this captain, who may now be due after all.
                battle = await deadlines.refit(sitting, battle)
            return Receipt(
                battle, turn, resolved=battle.step > before, repeated=False, had_order=has_order
            )

    async def commanded(self, asker: Asker, number: BattleId | None) -> Battle:
        async with self._desk.reading() as tx:
            return (await lookup.commanded(tx, asker, number))[0]

    async def resign(self, asker: Asker, number: BattleId) -> Battle:
        async with self._desk.sitting() as sitting:
            return await resign(sitting, asker, number)

    async def call_off(self, asker: Asker, number: BattleId) -> Battle:
        """For a captain who was given a hopeless fight without being asked."""
        async with self._desk.sitting() as sitting:
            battle, _, seats = await lookup.commanded(sitting.tx, asker, number)
            if battle.step > 0:
                raise Refusal(tr("A battle can be called off only on its first turn."))
            if battle.may_call_off != seats[0].side:
                raise Refusal(tr("Only the captain who is outmatched can call this off."))
            return await play.end(sitting, battle, endings.CALLED_OFF)

    async def withdraw(self, asker: Asker, number: BattleId) -> Battle:
        """From a war's battle that is foregone. Any captain can, for their whole side."""
        async with self._desk.sitting() as sitting:
            battle, _, seats = await lookup.commanded(sitting.tx, asker, number)
            if battle.step > 0:
                raise Refusal(tr("A side can withdraw only on the first turn. You can still flee."))
            if battle.may_withdraw != seats[0].side:
                raise Refusal(tr("Only the side that is outmatched can withdraw."))
            battle = await _note_presence(sitting.tx, asker, battle)
            return await play.end(sitting, battle, endings.withdrawal_of(seats[0].side))


def _check_standing(battle: Battle, standing: Frozen) -> None:
    rules = battle.rules
    if not isinstance(standing, rules.standing_kinds):
        raise Refusal(
            tr("Those orders do not suit {game}. Use /orders without a plan.", game=tr(rules.title))
        )
    if objection := rules.objection_to_standing(battle.position, standing):
        raise Refusal(objection)


async def resign(sitting: Sitting, asker: Asker, number: BattleId) -> Battle:
    battle, secrets, seats = await lookup.commanded(sitting.tx, asker, number)
    battle = await _note_presence(sitting.tx, asker, battle)
    side, in_action = seats[0].side, battle.rules.waiting_on(secrets.state)
    caretaker = battle.rules.caretaker("Admiral")
    # The computer goes down with a captain of its own faction, but not with an ally.
    is_allied = battle.terms.war is not None and battle.terms.war.allies[side] is not None
    teammates = [
        seat
        for seat in battle.seats
        if seat.side == side and seat.number in in_action and seat.captain != asker.user
        if seat.captain or is_allied
        if secrets.standing.get(seat.number) != caretaker
    ]
    if not teammates:
        return await play.end(sitting, battle, endings.lost_by(side, "resigned"))
    # One captain cannot give up for a team, nor get out of its result.
    await play.hand_over(sitting, battle, secrets, [seat.number for seat in seats])
    return await play.advance(sitting, battle, secrets)


async def _on_turn(
    tx: Transaction, asker: Asker, number: BattleId | None, step: int | None
) -> tuple[Battle, Secrets, list[int]]:
    """`step` is that of the card pressed, so that a late press cannot count for a later turn."""
    battle, secrets, seats = await lookup.commanded(tx, asker, number)
    if step is not None and (step != battle.step or battle.is_lost_card(asker.pressed, step)):
        undone = step > battle.step or battle.is_lost_card(asker.pressed, step)
        if undone and battle.place.restored:
            what = tr("That turn was undone by a restore, so this press did not count.")
        else:
            what = tr("That turn has been played, so this press did not count.")
        advice = tr(
            "Battle {battle} is on turn {turn}: use its newest card, or /play.",
            battle=battle.id,
            turn=battle.position.turn,
        )
        raise lookup.SeeBattle(f"{what} {advice}", battle)
    waiting = battle.rules.waiting_on(secrets.state)
    if not (active := [seat.number for seat in seats if seat.number in waiting]):
        raise Refusal(tr("You have nothing left to command in battle {battle}.", battle=battle.id))
    return battle, secrets, active


async def _give(
    sitting: Sitting, asker: Asker, battle: Battle, secrets: Secrets, given: dict[int, Frozen]
) -> Receipt:
    battle = await _note_presence(sitting.tx, asker, battle)
    rules, turn, before = battle.rules, battle.position.turn, battle.step
    for seat, order in given.items():
        rules.check(rules.view(secrets.state, seat), seat, order)
    earlier = {seat: secrets.orders[seat] for seat in given if seat in secrets.orders}
    if earlier != given:
        secrets.orders |= given
        battle = await play.advance(sitting, battle, secrets)
        if battle.step == before:
            await steps.hold_orders(sitting.tx, battle, given)
    return Receipt(
        battle,
        turn,
        resolved=battle.step > before,
        repeated=earlier == given,
        had_order=bool(earlier),
    )


async def _note_presence(tx: Transaction, asker: Asker, battle: Battle) -> Battle:
    """A captain who gives an order has turned up, and perhaps under a new name."""
    seats = battle.seats_of(asker.user)
    if asker.server_or_none and seats[0].captain_name != asker.name:
        await members.rename(tx, battle.server, asker.user, asker.name)
        battle = battle.with_seats_of(asker.user, captain_name=asker.name)
    if seats[0].silent:
        battle = battle.with_seats_of(asker.user, silent=False)
        await battles.set_seats(tx, battle, battle.seats)
        if campaign := battle.origin.scored_in:
            await campaigns.note_tried(tx, campaign, asker.user)
    return battle


def _panel(asker: Asker, battle: Battle) -> Panel[_Jotted]:
    return Panel(battle.server, asker.user, f"orders {battle.id} {battle.step}", _Jotted)


async def _shown(
    tx: Transaction, asker: Asker, battle: Battle, secrets: Secrets, seats: list[int], stamp: str
) -> Worksheet:
    """With no stamp, whatever was last drafted or sent."""
    rules, panel = battle.rules, _panel(asker, battle)
    view = rules.view(secrets.state, seats[0])
    sent = {seat: secrets.orders[seat] for seat in seats if seat in secrets.orders}
    orders = {s: secrets.latest(s) or rules.simple_order(view, s, "fight") for s in seats}
    jotted = await panel.recall(tx, stamp) if stamp else await panel.newest(tx)
    if jotted is None:
        return Worksheet(battle, view, orders, sent)

    def read(stored: Mapping[int, Fields]) -> dict[int, Frozen]:
        return {s: rules.order_type.model_validate(stored[s]) for s in seats if s in stored}

    if stamp:
        orders |= read(jotted.orders)
    return Worksheet(battle, view, orders, sent, stamp, read(jotted.before_flight))


async def _stamped(tx: Transaction, asker: Asker, sheet: Worksheet) -> Worksheet:
    jotted = _Jotted(
        orders={seat: order.model_dump() for seat, order in sheet.orders.items()},
        before_flight={seat: order.model_dump() for seat, order in sheet.before_flight.items()},
    )
    return replace(sheet, stamp=await _panel(asker, sheet.battle).keep(tx, jotted))
