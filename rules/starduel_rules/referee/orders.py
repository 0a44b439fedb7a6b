"""What a captain does in a live battle."""

from dataclasses import dataclass
from typing import Any

from starduel_rules.core import endings
from starduel_rules.core.frozen import Frozen
from starduel_rules.referee import lookup, play, turn_clock
from starduel_rules.referee.desk import Asker, Sitting, Subject
from starduel_rules.store import steps
from starduel_rules.store.battle import Battle


@dataclass(frozen=True)
class Receipt:
    battle: Battle
    """As it stands after the order."""
    turn: int
    """The turn that the order was for."""
    resolved: bool
    repeated: bool
    had_order: bool


class Orders(Subject):
    async def declare(
        self, asker: Asker, number: int | None, order: Frozen, step: int | None = None
    ) -> Receipt:
        """`step` is that of the card pressed, so a late press cannot count for a later turn."""
        async with self._desk.sitting() as sitting:
            battle, secrets, seats = await lookup.commanded(sitting.tx, asker, number)
            rules, turn, before = battle.rules, battle.view.turn, battle.step
            if step is not None and step != battle.step:
                raise lookup.SeeBattle(
                    f"That turn has been played, so this press did not count. "
                    f"Battle {battle.id} is on turn {turn}: use its newest card, or /declare.",
                    battle,
                )
            given = {seat.number: order for seat in seats}
            for seat in given:
                rules.check(rules.view(secrets.state, seat), seat, order)
            earlier = {seat: secrets.orders[seat] for seat in given if seat in secrets.orders}
            if earlier != given:
                secrets.orders |= given
                await steps.hold_orders(sitting.tx, battle, given)
                battle = await play.advance(sitting, battle, secrets)
            return Receipt(battle, turn, battle.step > before, earlier == given, bool(earlier))

    async def standing(self, asker: Asker, number: int | None) -> tuple[Battle, Any]:
        """The asker's own standing orders, if any."""
        async with self._desk.reading() as tx:
            battle, secrets, seats = await lookup.commanded(tx, asker, number)
            return battle, secrets.standing.get(seats[0].number)

    async def stand(self, asker: Asker, number: int | None, standing: Frozen | None) -> Receipt:
        """Set or withdraw standing orders. An order given for this turn still comes first."""
        async with self._desk.sitting() as sitting:
            battle, secrets, seats = await lookup.commanded(sitting.tx, asker, number)
            turn, before = battle.view.turn, battle.step
            has_order = any(seat.number in secrets.orders for seat in seats)
            for seat in seats:
                await steps.set_standing(sitting.tx, battle, seat.number, standing)
                secrets.standing.pop(seat.number, None)
                secrets.standing |= {seat.number: standing} if standing else {}
            was_due, battle = asker.user in battle.due, await play.advance(sitting, battle, secrets)
            if battle.step == before and not was_due:
                battle = await turn_clock.push_back(sitting, battle)
            return Receipt(battle, turn, battle.step > before, False, has_order)

    async def commanded(self, asker: Asker, number: int | None) -> Battle:
        async with self._desk.reading() as tx:
            return (await lookup.commanded(tx, asker, number))[0]

    async def resign(self, asker: Asker, number: int) -> Battle:
        async with self._desk.sitting() as sitting:
            return await resign(sitting, asker, number)


async def resign(sitting: Sitting, asker: Asker, number: int) -> Battle:
    battle, secrets, seats = await lookup.commanded(sitting.tx, asker, number)
    return await play.end(sitting, battle, secrets, endings.lost_by(seats[0].side, "resigned"))
