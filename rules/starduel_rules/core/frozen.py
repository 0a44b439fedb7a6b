"""The base of everything that is stored or replayed."""

from typing import Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from starduel_rules.core.refusal import Refusal, problems_in

Value = TypeVar("Value")


class Frozen(BaseModel):
    # An error is logged with its text, and the input may be a secret order.
    model_config = ConfigDict(frozen=True, extra="forbid", hide_input_in_errors=True)

    def but(self, **changes: object) -> Self:
        """A copy with some fields changed, unvalidated: never pass a player's input."""
        if unknown := changes.keys() - vars(self).keys():
            raise TypeError(f"{type(self).__name__} has no field {', '.join(sorted(unknown))}.")
        return self.model_copy(update=changes)

    @classmethod
    def of(cls, value: object) -> Self:
        """For a game to take back, as its own type, what the referee holds for any game."""
        if not isinstance(value, cls):
            raise TypeError(f"Expected {cls.__name__}, not {type(value).__name__}.")
        return value

    @classmethod
    def checked(cls, **fields: object) -> Self:
        """Build from a player's input, refusing with every bad field named."""
        try:
            return cls.model_validate(fields)
        except ValidationError as error:
            raise Refusal("\n".join(problems_in(error))) from None


def unless(default: Value) -> Value:
    """A field that is written out only if it differs from this default.

    An optional rule that is off then leaves no trace in a battle's record.
    """
    return Field(default, exclude_if=lambda value: value == default)
