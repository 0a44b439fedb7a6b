"""The command line, on a machine that stalls over one picture whenever it finds a file `stall`."""

import time
from pathlib import Path

from PIL import Image

from starduel_bot.cli import main

save = Image.Image.save


def save_slowly(*arguments, **options):
    if Path("stall").exists():
        Path("stall").unlink()
        time.sleep(10)
    save(*arguments, **options)


if __name__ == "__main__":
    Image.Image.save = save_slowly
    main()
