"""Two players meet again and again."""

from starduel_rules.campaign.formats.format import CampaignFormat, Field, Pair
from starduel_rules.campaign.formats.league import round_robin
from starduel_rules.core.language import translatable

USUAL_ROUNDS = 3


class Series(CampaignFormat):
    name = "series"
    hint = "two players"
    in_words = translatable("A series between two players")
    most_entrants = 2
    bye_points = 0

    def round_count(self, entrants: int, wanted: int | None) -> int:
        return wanted or USUAL_ROUNDS

    def pairs(self, field: Field, number: int) -> list[Pair]:
        return round_robin(field.entrants, number)
