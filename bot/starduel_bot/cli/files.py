"""Files named on the command line, and JSON output."""

import json
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Annotated

import typer

from starduel_rules.core.pieces import DesignT
from starduel_rules.core.refusal import Refusal, quoted
from starduel_rules.core.sheets import LARGEST_FILE, Reading
from starduel_rules.core.spelling import Vocabulary, nearest
from starduel_rules.referee.designs.hangar import RulesFor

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


def remarked(reading: Reading[DesignT]) -> Sequence[DesignT]:
    """Says what the file's reader left out, where it does not spoil the output."""
    for remark in reading.remarks:
        print(remark, file=sys.stderr)
    return reading.designs


def design_named(
    argument: str, rules: RulesFor[DesignT], read: Callable[[bytes], Sequence[DesignT]]
) -> DesignT:
    """From the file of that name, or else from the built-in ones."""
    noun = rules.design_noun
    # Unlike Path.exists, this answers False to a name too long for the file system.
    if os.path.exists(argument):  # noqa: PTH110
        designs = read(read_file(Path(argument), LARGEST_FILE))
        if len(designs) > 1:
            raise Refusal(f"{argument} holds {len(designs)} {noun}s. Give a file with just one.")
        return designs[0]
    stock = {design.name: design for design in rules.stock()}
    if name := Vocabulary(noun, stock).find(argument):
        return stock[name]
    raise Refusal(
        f"{quoted(argument)} is neither a file nor a built-in {noun}. "
        f"Nearest: {', '.join(nearest(argument, stock))}."
    )
