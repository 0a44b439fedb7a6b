"""How a clash becomes a battle of either game, and what that battle means for the war."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice

from starduel_rules.core import endings
from starduel_rules.core.dice import SeededDice, secret_dice
from starduel_rules.core.frozen import Frozen
from starduel_rules.core.ids import WorldId
from starduel_rules.core.pauses import allow_pause
from starduel_rules.core.pieces import SIDES, Design, Outcome, Position, Side
from starduel_rules.core.refusal import Refusal
from starduel_rules.core.ruleset import Game
from starduel_rules.war import turn
from starduel_rules.war.galaxy import worth_of
from starduel_rules.war.state import RULES_VERSION, Clash, ClashResult, PieceFate, War

Command = Callable[[Position, int, Sequence[int]], Mapping[int, Frozen]]
"""Given a position, the number of the step to come and the seats due, their orders."""


@dataclass(frozen=True)
class WarSetup:
    """The game in which a war is fought, and each piece's design."""

    rules: Game
    options: Frozen
    designs: Sequence[Design]

    def begin(self, rounds: int, rules_version: int = RULES_VERSION, *, pacts: bool = False) -> War:
        logistics = self.rules.logistics
        pieces = [
            (
                self.rules.rating(d, self.options),
                tuple(map(logistics.toughness, logistics.ships(d))),
            )
            for d in self.designs
        ]
        size = logistics.pieces_in_a_faction
        forces = [pieces[first : first + size] for first in range(0, len(pieces), size)]
        seats = self.rules.most_seats_a_side
        allied = min(2 * size, seats) if pacts else 0
        return turn.begin(forces, rounds, min(size, seats), rules_version, allied)

    def options_at(self, world: WorldId) -> Frozen:
        mission = self.rules.logistics.missions_by_worth.get(worth_of(world))
        return self.options.but(mission=mission) if mission else self.options

    def entries(self, clash: Clash) -> list[tuple[Side, Design]]:
        return [(side, self.designs[number]) for side in SIDES for number in clash.pieces[side]]

    def result(self, war: War, clash: Clash, outcome: Outcome, state: Position) -> ClashResult:
        """As in any campaign, a side that gives up loses whatever it left on the field."""
        ships, fates = iter(self.rules.logistics.fates(state)), []
        for number, (side, _) in zip(clash.seats, self.entries(clash), strict=True):
            hulls, gave_up = war.pieces[number].hulls, endings.side_that_gave_up(outcome) == side
            own = list(islice(ships, len(hulls)))
            kept = [each.holder == side and (each.escaped or not gave_up) for each in own]
            # A ship that its fleet lost is towed home as a hulk.
            damage = (s.damage if k else h - 1 for s, k, h in zip(own, kept, hulls, strict=True))
            fled = all(each.escaped for each, is_kept in zip(own, kept, strict=True) if is_kept)
            fates.append(PieceFate(damage=tuple(damage), destroyed=not any(kept), fled=fled))
        return ClashResult(outcome=outcome, fates=tuple(fates))

    def fight(self, war: War, clash: Clash, plans: Sequence[Frozen], seed: str) -> ClashResult:
        """Between computers. `plans` are each side's standing orders."""
        sides, own_seed = [side for side, _ in self.entries(clash)], _seed(seed, war, clash)

        def command(state: Position, step: int, seats: Sequence[int]) -> dict[int, Frozen]:
            return {
                seat: self.rules.mixed_order(
                    self.rules.view(state, seat),
                    seat,
                    plans[sides[seat]],
                    secret_dice(own_seed, step, seat),
                )
                for seat in seats
            }

        return self._play(war, clash, command, own_seed)

    def replay(self, war: War, clash: Clash, recorded: ClashResult, seed: str) -> ClashResult:
        """From its orders, so that a later computer that plays differently changes nothing."""

        def command(state: Position, step: int, seats: Sequence[int]) -> dict[int, Frozen]:
            given = (recorded.orders or ())[step - 1 : step]
            if not given or set(given[0]) != set(seats):
                raise Refusal("its orders are not those of the seats that had to act.")
            orders = {seat: self.rules.order_type.model_validate(given[0][seat]) for seat in seats}
            for seat, order in orders.items():
                self.rules.check(self.rules.view(state, seat), seat, order)
            return orders

        return self._play(war, clash, command, _seed(seed, war, clash))

    def _play(self, war: War, clash: Clash, command: Command, seed: str) -> ClashResult:
        options, damage = self.options_at(clash.world), damage_of(war, clash)
        step = self.rules.start(self.entries(clash), options, SeededDice(seed, 0), damage)
        played: list[dict[int, dict[str, object]]] = []
        while step.outcome is None:
            allow_pause()
            number = len(played) + 1
            orders = command(step.state, number, self.rules.waiting_on(step.state))
            played.append({seat: order.model_dump(mode="json") for seat, order in orders.items()})
            step = self.rules.resolve(step.state, orders, SeededDice(seed, number))
        return self.result(war, clash, step.outcome, step.state).but(orders=tuple(played))


def damage_of(war: War, clash: Clash) -> tuple[int, ...]:
    """By ship, as a battle takes it."""
    return tuple(each for number in clash.seats for each in war.pieces[number].damage)


def unfought(war: War, clash: Clash) -> ClashResult:
    """For a battle that was lost to a fault, and so changes nothing."""
    fates = tuple(PieceFate(damage=war.pieces[number].damage) for number in clash.seats)
    return ClashResult(outcome=endings.VOIDED, fates=fates)


def lent_designs(rules: Game, eligible: Sequence[Design], options: Frozen) -> list[Design]:
    """Some of about one strength, as high as the war allows."""
    best = max(rules.rating(design, options) for design in eligible)
    return [d for d in eligible if rules.rating(d, options) >= 0.8 * best][:6]


def _seed(seed: str, war: War, clash: Clash) -> str:
    return f"{seed} round {war.round} world {clash.world}"


Arms = WarSetup
"""A released name."""
