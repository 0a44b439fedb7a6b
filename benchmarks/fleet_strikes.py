"""python -m benchmarks.fleet_strikes [BATTLES]

How many of the Admiral's alpha strikes are called off, under the last two versions of the rules.
"""

import sys
from collections import Counter
from multiprocessing import Pool

from starduel_rules.fleet.missions import MISSIONS
from tests.fleets import strikes_in

if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 216
    with Pool() as pool:
        for mission in MISSIONS:
            for version in (2, 3):
                battles = [(version, mission, number) for number in range(count)]
                found = sum(pool.starmap(strikes_in, battles), Counter())
                tried = found.total()
                print(
                    f"{mission}, version {version}: of {tried:,} strikes, "
                    f"{1 - found['fired'] / tried:.0%} are called off, "
                    f"and {found['out of reach'] / tried:.0%} for being out of reach",
                    flush=True,
                )
