"""A battle that a campaign arranged."""

from dataclasses import dataclass

from starduel_rules.core.ids import CampaignId
from starduel_rules.origins.origin import Origin, Unrated


@dataclass(frozen=True)
class FromFixture(Origin):
    campaign: CampaignId
    lopsided: bool

    @property
    def unrated(self) -> Unrated | None:
        return "lopsided" if self.lopsided else None

    @property
    def scored_in(self) -> CampaignId:
        return self.campaign

    @property
    def objection_to_substitutes(self) -> str:
        return "That battle is part of a campaign. Use /campaign substitute."
