"""The part of a game that gives orders."""

from abc import ABC, abstractmethod
from typing import Generic

from pydantic import TypeAdapter

from starduel_rules.core.battle_plan import BattlePlan
from starduel_rules.core.dice import Dice
from starduel_rules.core.frozen import Frozen
from starduel_rules.core.pieces import DesignT, Level, OrderT, StandingT, StateT


class Computer(ABC, Generic[DesignT, StateT, OrderT, StandingT]):
    """Gives orders for a seat: as its opponent in practice, or by its captain's standing orders.

    It is shown only that seat's view. All but the finding of a fair match is asked inside a
    transaction, and so must be quick.
    """

    default_in_words: str
    standing_type: TypeAdapter[StandingT]
    standing_kinds: tuple[type[Frozen], ...]
    """The standing orders that a player may give."""

    @abstractmethod
    def practice(
        self, own: DesignT | None, level: Level, dice: Dice
    ) -> tuple[DesignT, DesignT, StandingT]:
        """A fair match: the player's design, the computer's, and the computer's standing orders."""

    @abstractmethod
    def default_order(self, view: StateT, seat: int) -> OrderT:
        """What is played for a captain who gives no order."""

    def default_mix(self, view: StateT, seat: int, dice: Dice) -> OrderT:
        """The same in a game of bluff, where an order that can be foreseen is easily beaten."""
        return self.default_order(view, seat)

    @abstractmethod
    def caretaker(self, level: Level) -> StandingT:
        """Standing orders with which the computer can take over any seat, at any point."""

    def war_caretaker(self, level: Level) -> StandingT:
        """The same for a war, where a ship that gets away can fight again."""
        return self.caretaker(level)

    def war_plan(self, plan: BattlePlan) -> StandingT:
        """The standing orders that carry out a captain's battle plan."""
        return self.war_caretaker("Cadet" if plan.nerve == "bold" else "Admiral")

    def objection_to_standing(self, view: StateT, standing: StandingT) -> str | None:
        """Why a player's standing orders could not be carried out in this battle."""
        return None

    @abstractmethod
    def covers(self, view: StateT, seat: int, standing: StandingT) -> bool:
        """Whether these standing orders decide this turn. It is asked often, and must be quick."""

    @abstractmethod
    def standing_order(self, view: StateT, seat: int, standing: StandingT) -> OrderT:
        """The order that they give, on a turn that they cover."""

    def mixed_order(self, view: StateT, seat: int, standing: StandingT, dice: Dice) -> OrderT:
        """The order that is played. A computer that bluffs overrides this, and rolls for it.

        Nobody else can know these dice until the battle is over.
        """
        return self.standing_order(view, seat, standing)

    def practice_under(
        self, options: Frozen, own: DesignT | None, level: Level, dice: Dice
    ) -> tuple[DesignT, DesignT, StandingT]:
        """A game overrides this if its optional rules change a fair match, or the orders for it."""
        return self.practice(own, level, dice)

    def is_fair_match(self, own: DesignT, enemy: DesignT, options: Frozen) -> bool:
        """Whether two different designs would make a good, even battle. It may be slow."""
        return False

    def practice_matches(
        self,
        own: DesignT | None,
        level: Level,
        seats: int,
        dice: Dice,
        options: Frozen | None = None,
    ) -> list[tuple[DesignT, DesignT, StandingT]]:
        """A fair match for each seat of a side."""
        if seats == 1 and options:
            return [self.practice_under(options, own, level, dice)]
        if seats == 1:
            return [self.practice(own, level, dice)]
        # Orders worked out for one match alone would not suit a squadron, so ask for the cheapest.
        matches = (self.practice(own, "Cadet", dice) for _ in range(seats))
        return [(ours, theirs, self.caretaker(level)) for ours, theirs, _ in matches]
