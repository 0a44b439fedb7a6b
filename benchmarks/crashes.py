"""python -m benchmarks.crashes [KILLS [SEED]]

A kill takes about three seconds of one core, so runs with different seeds can share the work.
"""

import asyncio
import sys
import tempfile
from pathlib import Path

from tests.wire.crashes import crash_repeatedly


def main(kills=1000, seed=0):
    with tempfile.TemporaryDirectory() as folder:
        for name, figure in asyncio.run(crash_repeatedly(Path(folder), kills, seed)).items():
            print(f"{figure:>8,}  {name}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
