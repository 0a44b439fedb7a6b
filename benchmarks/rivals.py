"""python -m benchmarks.rivals [DUELS]

What it is worth to know each rival's habit, and what the last one gains by reading its opponent.
"""

import sys
from multiprocessing import Pool
from statistics import fmean

from starduel_rules.core.dice import SeededDice
from starduel_rules.duel.gambits import BEATS
from starduel_rules.duel.simulation import play_out, player
from starduel_rules.duel.stock import tiers
from starduel_rules.duel.turn import line_up
from starduel_rules.rivals import RIVALS

BEATEN_BY = {loser: winner for winner, loser in BEATS.items()}


def knowing(habit):
    """Gives the order that beats the rival's, while it has batteries. It never flees."""

    def order(view, seat, dice):
        return (
            BEATEN_BY[habit.order(view, 1 - seat, None)] if view.ships[seat].batteries else "fight"
        )

    return order


def points(opening, players, duels, first=0):
    return [
        play_out(opening, players, SeededDice("rivals", first + n))[0].points[0]
        for n in range(duels)
    ]


def against(key, duels):
    own, theirs, habit = RIVALS[key].match()
    opening = line_up([(0, own), (1, theirs)], RIVALS[key].options)
    knows, guesses = (
        fmean(points(opening, [each, habit.order], duels))
        for each in (knowing(habit), player("random", opening, 0))
    )
    return (
        f"{RIVALS[key].name}: knowing the habit scores {knows:.2f}, and random orders {guesses:.2f}"
    )


def reading(name, duels):
    """In Patrol ships' mirror matches. Each reader has ten duels to learn, and 20 that count."""
    ships, scores = next(iter(tiers().values())), []
    for run in range(duels // 20):
        ship = ships[run % len(ships)]
        opening = line_up([(0, ship), (1, ship)], RIVALS["oracle"].options)
        players = [player("reader", opening, 0), player(name, opening, 1)]
        scores += points(opening, players, 30, 30 * run)[10:]
    return f"The reader against the {name} scores {fmean(scores):.2f}"


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 6000
    with Pool() as pool:
        print(*pool.starmap(against, [(k, count) for k, r in RIVALS.items() if r.habit]), sep="\n")
        print(
            *pool.starmap(reading, [(n, count) for n in ("cadet", "commander", "admiral")]),
            sep="\n",
        )
