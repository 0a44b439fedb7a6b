"""Everyone meets everyone."""

from collections.abc import Sequence

from starduel_rules.campaign.formats.format import CampaignFormat, Field, Pair
from starduel_rules.core.ids import EntrantId
from starduel_rules.core.language import tr, translatable


class League(CampaignFormat):
    name = "league"
    hint = "all meet all"
    in_words = translatable("A league: everyone meets everyone")
    most_entrants = 64
    # Either everyone has one bye or nobody has.
    bye_points = 0

    def objection_to(self, rounds: int | None) -> str | None:
        if rounds:
            return tr("A league lasts until all have met, so leave out the rounds option.")
        return None

    def round_count(self, entrants: int, wanted: int | None) -> int:
        return entrants if entrants % 2 else entrants - 1

    def pairs(self, field: Field, number: int) -> list[Pair]:
        return round_robin(field.entrants, number)


def round_robin(entrants: Sequence[EntrantId], number: int) -> list[Pair]:
    """Round `number`, from 1. Two entrants just change sides each round.

    All sit at a long table, and play whoever is opposite. After each round everyone but the first
    moves one seat along.
    """
    seats: list[EntrantId | None] = list(entrants)
    if len(seats) % 2:
        seats.append(None)
    first, *others = seats
    moves = (number - 1) % len(others)
    seats = [first, *others[moves:], *others[:moves]]
    pairs: list[Pair] = []
    for table in range(len(seats) // 2):
        one, other = seats[table], seats[-1 - table]
        # The first never moves, so that table changes sides by round. The rest go by table.
        changes_sides = (number if table == 0 else table) % 2 == 0
        if one is None or (other is not None and changes_sides):
            one, other = other, one
        assert one is not None
        pairs.append((one, other))
    return pairs
