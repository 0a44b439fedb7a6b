"""What a captain does in a live battle."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from starduel_rules.core import endings
from starduel_rules.core.frozen import Frozen
from starduel_rules.core.ids import BattleId
from starduel_rules.core.pieces import Choice, Position
from starduel_rules.core.refusal import Refusal
from starduel_rules.referee import deadlines, lookup, play
from starduel_rules.referee.desk import Asker, Sitting, Subject
from starduel_rules.store import steps
from starduel_rules.store.battle import Battle, Secrets
from starduel_rules.store.database import Transaction


@dataclass(frozen=True)
class Receipt:
    battle: Battle
    """As it stands after the order."""
    turn: int
    """The turn that the order was for."""
    resolved: bool
    repeated: bool
    had_order: bool


@dataclass(frozen=True)
class Worksheet:
    """One captain's orders in the making. It is for their eyes only."""

    battle: Battle
    view: Position
    orders: dict[int, Frozen]
    """By seat."""
    sent: dict[int, Frozen]
    """Those that count at the moment, if any."""


class Orders(Subject):
    async def declare(
        self, asker: Asker, number: BattleId | None, choice: Choice, step: int | None = None
    ) -> Receipt:
        """Fight or Flee, with everything that the asker commands."""
        async with self._desk.sitting() as sitting:
            battle, secrets, seats = await _on_turn(sitting.tx, asker, number, step)
            given = {
                seat: battle.rules.simple_order(
                    battle.rules.view(secrets.state, seat), seat, choice, secrets.latest(seat)
                )
                for seat in seats
            }
            return await _give(sitting, battle, secrets, given)

    async def worksheet(self, asker: Asker, number: BattleId) -> Worksheet:
        async with self._desk.reading() as tx:
            battle, secrets, seats = await _on_turn(tx, asker, number, None)
            return _worksheet(battle, secrets, seats)

    async def redraft(
        self,
        asker: Asker,
        number: BattleId,
        step: int,
        change: Callable[[Worksheet], Mapping[int, Frozen]],
    ) -> Worksheet:
        async with self._desk.sitting() as sitting:
            battle, secrets, seats = await _on_turn(sitting.tx, asker, number, step)
            sheet = _worksheet(battle, secrets, seats)
            for seat, order in (changed := dict(change(sheet))).items():
                battle.rules.check(sheet.view, seat, order)
                await steps.save_draft(sitting.tx, battle, seat, order)
            return replace(sheet, orders=sheet.orders | changed)

    async def send_draft(self, asker: Asker, number: BattleId, step: int) -> Receipt:
        async with self._desk.sitting() as sitting:
            battle, secrets, seats = await _on_turn(sitting.tx, asker, number, step)
            sheet = _worksheet(battle, secrets, seats)
            return await _give(sitting, battle, secrets, sheet.orders)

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
            if standing and not isinstance(standing, battle.rules.standing_kinds):
                raise Refusal(
                    f"Those orders do not suit {battle.rules.title}. Use /orders without a plan."
                )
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
                battle = await deadlines.push_back(sitting, battle)
            return Receipt(
                battle, turn, resolved=battle.step > before, repeated=False, had_order=has_order
            )

    async def commanded(self, asker: Asker, number: BattleId | None) -> Battle:
        async with self._desk.reading() as tx:
            return (await lookup.commanded(tx, asker, number))[0]

    async def resign(self, asker: Asker, number: BattleId) -> Battle:
        async with self._desk.sitting() as sitting:
            return await resign(sitting, asker, number)


async def resign(sitting: Sitting, asker: Asker, number: BattleId) -> Battle:
    battle, secrets, seats = await lookup.commanded(sitting.tx, asker, number)
    side, in_action = seats[0].side, battle.rules.waiting_on(secrets.state)
    caretaker = battle.rules.caretaker("Admiral")
    teammates = [
        seat
        for seat in battle.seats
        if seat.side == side and seat.number in in_action and seat.captain not in {asker.user, None}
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
        what = "was undone by a restore" if undone and battle.place.restored else "has been played"
        raise lookup.SeeBattle(
            f"That turn {what}, so this press did not count. "
            f"Battle {battle.id} is on turn {battle.position.turn}: "
            "use its newest card, or /declare.",
            battle,
        )
    waiting = battle.rules.waiting_on(secrets.state)
    if not (active := [seat.number for seat in seats if seat.number in waiting]):
        raise Refusal(f"You have nothing left to command in battle {battle.id}.")
    return battle, secrets, active


async def _give(
    sitting: Sitting, battle: Battle, secrets: Secrets, given: dict[int, Frozen]
) -> Receipt:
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


def _worksheet(battle: Battle, secrets: Secrets, seats: list[int]) -> Worksheet:
    view = battle.rules.view(secrets.state, seats[0])
    sent = {seat: secrets.orders[seat] for seat in seats if seat in secrets.orders}
    orders = {
        seat: secrets.latest(seat) or battle.rules.simple_order(view, seat, "fight")
        for seat in seats
    }
    return Worksheet(battle, view, orders, sent)
