"""How a clash becomes a battle of either game, and what that battle means for the war."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice

from starduel_rules.core import endings
from starduel_rules.core.battle_plan import BattlePlan
from starduel_rules.core.dice import SeededDice, secret_dice
from starduel_rules.core.frozen import Frozen
from starduel_rules.core.ids import WorldId
from starduel_rules.core.language import tr
from starduel_rules.core.pauses import allow_pause
from starduel_rules.core.pieces import SIDES, Design, Outcome, Position, Side, Step, other
from starduel_rules.core.refusal import Refusal
from starduel_rules.core.ruleset import Game
from starduel_rules.war import turn
from starduel_rules.war.galaxy import worth_of
from starduel_rules.war.state import RULES_VERSION, Clash, ClashResult, PieceFate, War

Command = Callable[[Position, int, Sequence[int]], Mapping[int, Frozen]]
"""Given a position, the number of the step to come and the seats due, their orders."""
Steps = list[Step[Position, Frozen]]
_FOREGONE, _FOREGONE_IF_OUTNUMBERED = 1.8, 1.2
"""The enemy's strength, as a multiple of one's own. `benchmarks.wars` counts the upsets."""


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
            fled = fled or outcome == endings.withdrawal_of(side)
            fates.append(PieceFate(damage=tuple(damage), destroyed=not any(kept), fled=fled))
        return ClashResult(outcome=outcome, fates=tuple(fates))

    def fight(self, war: War, clash: Clash, plans: Sequence[Frozen], seed: str) -> ClashResult:
        """Between computers. `plans` are each side's standing orders."""
        by_seat = [plans[side] for side, _ in self.entries(clash)]
        return self.fight_by_seat(war, clash, by_seat, seed)

    def fight_by_seat(
        self, war: War, clash: Clash, plans: Sequence[Frozen], seed: str
    ) -> ClashResult:
        """Each seat has its own standing orders, or a captain's `BattlePlan`."""
        own_seed = _seed(seed, war, clash)
        standing = [self.rules.war_plan(p) if isinstance(p, BattlePlan) else p for p in plans]

        def command(state: Position, step: int, seats: Sequence[int]) -> dict[int, Frozen]:
            return {
                seat: self.rules.mixed_order(
                    self.rules.view(state, seat),
                    seat,
                    standing[seat],
                    secret_dice(own_seed, step, seat),
                )
                for seat in seats
            }

        wishes = [
            plan.withdraws
            for plan, (side, _) in zip(plans, self.entries(clash), strict=True)
            if isinstance(plan, BattlePlan) and side == outmatched(war, clash)
        ]
        return self._play(war, clash, command, own_seed, withdraws=any(wishes) and all(wishes))[0]

    def replay(self, war: War, clash: Clash, recorded: ClashResult, seed: str) -> ClashResult:
        """From its orders, so that a later computer that plays differently changes nothing."""
        return self._replay(war, clash, recorded, seed)[0]

    def steps(self, war: War, clash: Clash, recorded: ClashResult, seed: str) -> Steps:
        """For its log, which is not kept."""
        return self._replay(war, clash, recorded, seed)[1]

    def _replay(
        self, war: War, clash: Clash, recorded: ClashResult, seed: str
    ) -> tuple[ClashResult, Steps]:
        def command(state: Position, step: int, seats: Sequence[int]) -> dict[int, Frozen]:
            given = (recorded.orders or ())[step - 1 : step]
            if not given or set(given[0]) != set(seats):
                # Translators: this follows "Round 2 differs:", and is about one of its battles.
                raise Refusal(tr("its orders are not those of the seats that had to act."))
            orders = {seat: self.rules.order_type.model_validate(given[0][seat]) for seat in seats}
            for seat, order in orders.items():
                self.rules.check(self.rules.view(state, seat), seat, order)
            return orders

        withdraws = is_allowed_withdrawal(war, clash, recorded.outcome)
        return self._play(war, clash, command, _seed(seed, war, clash), withdraws=withdraws)

    def _play(
        self, war: War, clash: Clash, command: Command, seed: str, *, withdraws: bool
    ) -> tuple[ClashResult, Steps]:
        options, damage = self.options_at(clash.world), damage_of(war, clash)
        steps = [self.rules.start(self.entries(clash), options, SeededDice(seed, 0), damage)]
        outcome, weaker = steps[0].outcome, outmatched(war, clash)
        if withdraws and weaker is not None:
            outcome = outcome or endings.withdrawal_of(weaker)
        played: list[dict[int, dict[str, object]]] = []
        while outcome is None:
            allow_pause()
            state, number = steps[-1].state, len(steps)
            orders = command(state, number, self.rules.waiting_on(state))
            played.append({seat: order.model_dump(mode="json") for seat, order in orders.items()})
            steps.append(self.rules.resolve(state, orders, SeededDice(seed, number)))
            outcome = steps[-1].outcome
        result = self.result(war, clash, outcome, steps[-1].state)
        return result.but(orders=tuple(played)), steps


def outmatched(war: War, clash: Clash) -> Side | None:
    """The weaker side of a battle that is foregone. It may withdraw before the first orders."""
    for side in SIDES if war.rules_version > 1 else ():
        own, theirs = clash.pieces[side], clash.pieces[other(side)]
        odds = _FOREGONE_IF_OUTNUMBERED if len(own) < len(theirs) else _FOREGONE
        if len(own) <= len(theirs) and war.strength_of(theirs) >= odds * war.strength_of(own):
            return side
    return None


def is_allowed_withdrawal(war: War, clash: Clash, outcome: Outcome) -> bool:
    side = outmatched(war, clash)
    return side is not None and outcome == endings.withdrawal_of(side)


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
