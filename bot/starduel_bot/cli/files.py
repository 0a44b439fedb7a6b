"""Files named on the command line, and JSON output."""

import json
from pathlib import Path
from typing import Annotated

import typer

from starduel_rules.core.refusal import Refusal

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]


def read_file(path: Path, largest: int) -> bytes:
    """At most one byte past the limit, which is enough for the reader to refuse it."""
    try:
        with path.open("rb") as file:
            return file.read(largest + 1)
    except OSError as error:
        raise Refusal(f"Cannot read {path}: {error.strerror}.") from None


def print_json(value: object) -> None:
    print(json.dumps(value, indent=2))
