"""Read-only tables and built-in ships."""

from importlib.resources import files


def read(name: str) -> bytes:
    return files(__name__).joinpath(name).read_bytes()
