"""python -m benchmarks.load [presses] [one_server] [many_servers] [process]"""

import asyncio
import sys
import tempfile
from pathlib import Path

from benchmarks.load.commands import many_servers, one_server
from benchmarks.load.presses import presses
from benchmarks.load.process import process

for part in (presses, one_server, many_servers, process):
    if part.__name__ in sys.argv or not sys.argv[1:]:
        with tempfile.TemporaryDirectory() as folder:
            asyncio.run(part(Path(folder)))
