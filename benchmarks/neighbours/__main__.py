"""How much one server can slow another. With no part named, it runs them all."""

import argparse
import asyncio
import tempfile
from functools import partial
from pathlib import Path

from benchmarks.neighbours.floods import floods
from benchmarks.neighbours.troubles import honest_crowd, lock_holds, troubles

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--part", choices=("locks", "troubles", "crowd", "floods"))
parser.add_argument("--only", nargs="+", default=(), help="such as '/battle log' or 'accept'")
asked = parser.parse_args()

parts = {"locks": lock_holds, "troubles": troubles, "crowd": honest_crowd}
for name, part in (parts | {"floods": partial(floods, only=asked.only)}).items():
    if asked.part in (None, name):
        with tempfile.TemporaryDirectory() as scratch:
            asyncio.run(part(Path(scratch)))
