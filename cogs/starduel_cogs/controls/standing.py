"""The panel for a Duel's standing orders. Its unsaved choices ride in its own custom ids."""

from typing import Literal

from pydantic import Field

from starduel_cogs.controls.control import Control, Number
from starduel_rules.duel.standing import Standing, Then


class OpenStanding(Control):
    code = "standing"
    battle: Number


class EditStanding(Control):
    code = "plan"
    battle: Number
    part: Literal["then", "below", "unless_enemy_below", "save"]
    then: Then
    below: int = Field(ge=1, le=100)
    unless_enemy_below: int = Field(ge=0, le=100)

    @property
    def draft(self) -> Standing:
        return Standing(**self.model_dump(exclude={"battle", "part"}))


class WithdrawStanding(Control):
    code = "withdraw"
    battle: Number
