"""Read-only tables, built-in ships and a font."""

from importlib.resources import files


def read(name: str) -> bytes:
    return files(__name__).joinpath(name).read_bytes()
