"""Read-only tables, built-in ships, a font and the translations."""

from importlib.resources import files
from pathlib import Path

CATALOGUES = Path(__file__).with_name("catalogues")
DOMAIN = "starduel"
FONT = Path(__file__).with_name("font") / "Roboto-Medium.ttf"


def read(name: str) -> bytes:
    return files(__name__).joinpath(name).read_bytes()
