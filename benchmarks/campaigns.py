"""python -m benchmarks.campaigns

Whether an early loss is the end, in six-player leagues with carry-over.
"""

from starduel_rules.duel import DUEL
from starduel_rules.fleet import FLEET
from tests.campaigns import after_round_one

if __name__ == "__main__":
    for rules, count in ((DUEL, 1000), (FLEET, 150)):
        for group, (points, titles) in after_round_one(rules, count).items():
            print(
                f"{rules.title}, {count} leagues: round 1's {group} go on to score {points:.2f}"
                f" a round, and finish first or joint first {titles:.0%} of the time"
            )
