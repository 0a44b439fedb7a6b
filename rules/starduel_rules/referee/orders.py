"""What a captain does in a live battle."""

from dataclasses import dataclass

from starduel_rules.core.frozen import Frozen
from starduel_rules.referee import lookup, play
from starduel_rules.referee.desk import Asker, Subject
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
    replaced: bool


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
                battle = await steps.hold_orders(sitting.tx, battle, given)
                battle = await play.resolve_if_ready(sitting, battle, secrets)
            return Receipt(battle, turn, battle.step > before, earlier == given, bool(earlier))

    async def commanded(self, asker: Asker, number: int | None) -> Battle:
        async with self._desk.reading() as tx:
            return (await lookup.commanded(tx, asker, number))[0]

    async def resign(self, asker: Asker, number: int) -> Battle:
        async with self._desk.sitting() as sitting:
            battle, secrets, seats = await lookup.commanded(sitting.tx, asker, number)
            outcome = play.conceded("resigned", seats[0].side)
            return await play.end(sitting, battle, secrets, outcome)
