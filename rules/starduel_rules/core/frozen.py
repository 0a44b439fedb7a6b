"""The base of everything that is stored or replayed."""

from typing import Self

from pydantic import BaseModel, ConfigDict, ValidationError

from starduel_rules.core.refusal import Refusal, problems_in


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    def but(self, **changes: object) -> Self:
        """A copy with some fields changed. It is not validated: never pass a player's input."""
        return self.model_copy(update=changes)

    @classmethod
    def checked(cls, **fields: object) -> Self:
        """Build from a player's input, refusing with every bad field named."""
        try:
            return cls.model_validate(fields)
        except ValidationError as error:
            raise Refusal("\n".join(problems_in(error))) from None
