"""python -m benchmarks.parsers

The slowest files that we could think of, each at the size limit.
"""

import json
import time
from contextlib import suppress

from starduel_rules.core.refusal import Refusal
from starduel_rules.core.sheets import LARGEST_FILE
from starduel_rules.duel.shipfile import read_ships
from starduel_rules.fleet.fleetfile import read_fleets
from starduel_rules.records import LARGEST_RECORD, read_record

HEADER = "name,tech,box,explosion,damcon,warp,defenses,weapons,size,hull"
NOTES = "".join(f",note {n}" for n in range(50))
TYPO = "temporal sheilds " * 5
FILES = {
    "commas": "," * LARGEST_FILE,
    "short lines": "a,b\n" * LARGEST_FILE,
    "empty rows": HEADER + "\n" * LARGEST_FILE,
    "many columns": HEADER
    + NOTES
    + "".join(f"\n{n},5X,Mega,1,1,HWARP,Skin,QPT,Escort,5" for n in range(9999)),
    "misspellings": HEADER + f"\nA,{TYPO},{TYPO},x,x,{TYPO},{TYPO},{TYPO},{TYPO},x" * 999,
    "long lists": HEADER + f"\nA,5X,Mega,1,1,HWARP,Skin,a{' x' * 495}" * 999,
    "json keys": json.dumps([{f"key {n} {m}": 1 for m in range(60)} for n in range(250)]),
}

if __name__ == "__main__":
    cases = [
        (name, read, text.encode()[:LARGEST_FILE])
        for name, text in FILES.items()
        for read in (read_ships, read_fleets)
    ]
    cases.append(
        ("record", read_record, json.dumps({"steps": [{}] * (LARGEST_RECORD // 5)}).encode())
    )
    for name, read, data in cases:
        start = time.perf_counter()
        with suppress(Refusal):
            read(data)
        print(f"{time.perf_counter() - start:5.2f} s  {read.__name__}: {name}")
