"""A battle that its captains agreed to."""

from dataclasses import dataclass

from starduel_rules.origins.origin import Origin, Rematch


@dataclass(frozen=True)
class FromChallenge(Origin):
    cap_lifted: bool
    teams: bool

    @property
    def is_rated(self) -> bool:
        return not self.cap_lifted

    @property
    def sequel(self) -> Rematch | None:
        # No one captain can accept for a team.
        return None if self.teams else Rematch()
