"""A battle that its captains agreed to."""

from dataclasses import dataclass

from starduel_rules.origins.origin import Origin, Rematch, Unrated


@dataclass(frozen=True)
class FromChallenge(Origin):
    cap_lifted: bool
    teams: bool

    @property
    def unrated(self) -> Unrated | None:
        return "cap_lifted" if self.cap_lifted else None

    @property
    def can_be_called_off(self) -> bool:
        # No one captain can walk away for a team.
        return not self.teams

    @property
    def sequel(self) -> Rematch | None:
        # No one captain can accept for a team.
        return None if self.teams else Rematch()
