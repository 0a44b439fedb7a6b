"""python -m benchmarks.crashes [KILLS]"""

import asyncio
import sys
import tempfile
from pathlib import Path

from tests.wire.crashes import crash_repeatedly

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        kills = int(sys.argv[1]) if sys.argv[1:] else 1000
        for name, figure in asyncio.run(crash_repeatedly(Path(folder), kills)).items():
            print(f"{figure:>8,}  {name}")
