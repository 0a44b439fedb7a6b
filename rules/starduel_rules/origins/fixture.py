"""A battle that a tournament arranged."""

from dataclasses import dataclass

from starduel_rules.origins.origin import FromCampaign, Unrated


@dataclass(frozen=True)
class FromFixture(FromCampaign):
    lopsided: bool

    @property
    def unrated(self) -> Unrated | None:
        return "lopsided" if self.lopsided else None
