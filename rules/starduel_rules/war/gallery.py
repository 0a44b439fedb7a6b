"""Counting the votes of the onlookers, who may be given a faction to steer."""

from collections import Counter
from collections.abc import Collection, Mapping

from starduel_rules.core.dice import Dice
from starduel_rules.core.frozen import Frozen
from starduel_rules.core.ids import FactionId
from starduel_rules.war.state import Stance, War


class Ballot(Frozen):
    stance: Stance | None = None
    suitor: FactionId | None = None
    """Whose offer of a pact to accept."""
    wants_no_pact: bool = False


def chosen_pact(
    ballots: Mapping[Ballot, int], suitors: Collection[FactionId]
) -> tuple[FactionId | None, tuple[int, int] | None]:
    """An offer needs more than half of the votes on offers. Returns its maker, and the count."""
    for_each: Counter[FactionId] = Counter()
    for ballot, votes in ballots.items():
        if ballot.suitor is not None and ballot.suitor in suitors:
            for_each[ballot.suitor] += votes
    cast = for_each.total() + sum(votes for each, votes in ballots.items() if each.wants_no_pact)
    if not (suitors and cast):
        return None, None
    best, in_favour = for_each.most_common(1)[0] if for_each else (None, 0)
    return best if 2 * in_favour > cast else None, (in_favour, cast - in_favour)


def ranked_stances(
    war: War, faction: FactionId, ballots: Mapping[Ballot, int], dice: Dice
) -> tuple[tuple[Stance, int], ...]:
    """The dice break a tie. A vote to attack what is now an ally does not count."""
    for_each: Counter[Stance] = Counter()
    for ballot, votes in ballots.items():
        if (stance := ballot.stance) and (
            stance.target is None or war.are_enemies(faction, stance.target)
        ):
            for_each[stance] += votes
    luck = {stance: dice.roll(2**32) for stance in sorted(for_each, key=repr)}
    return tuple(sorted(for_each.items(), key=lambda each: (each[1], luck[each[0]]), reverse=True))
