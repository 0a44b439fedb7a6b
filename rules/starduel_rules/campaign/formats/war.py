"""Factions fight over a star map. Their moves cause the battles, so nobody is paired."""

from starduel_rules.campaign.formats.format import CampaignFormat, Field, Pair

USUAL_ROUNDS = 8


class WarFormat(CampaignFormat):
    name = "war"
    hint = "a star map"
    in_words = "A war for the galaxy. The computer takes any faction that nobody joins"
    fewest_entrants = 1
    most_entrants = 18
    bye_points = 0

    def round_count(self, entrants: int, wanted: int | None) -> int:
        return wanted or USUAL_ROUNDS

    def pairs(self, field: Field, number: int) -> list[Pair]:
        return []
