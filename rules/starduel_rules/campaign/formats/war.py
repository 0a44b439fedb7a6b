"""Factions fight over a star map. Their moves cause the battles, so nobody is paired."""

from starduel_rules.campaign.formats.format import Format
from starduel_rules.core.language import translatable

USUAL_ROUNDS = 8


class WarFormat(Format):
    name = "war"
    hint = "a star map"
    in_words = translatable(
        "A war for the galaxy. The computer takes any faction that nobody joins"
    )
    fewest_entrants = 1
    most_entrants = 18

    def round_count(self, entrants: int, wanted: int | None) -> int:
        return wanted or USUAL_ROUNDS
