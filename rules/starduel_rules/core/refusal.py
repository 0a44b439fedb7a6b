"""Expected failures."""

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from starduel_rules.core.language import tr
from starduel_rules.core.problems import objection_in


class Refusal(Exception):
    """Something that cannot be done, in plain text that tells the player what to do next.

    The text may quote what a player typed, so it carries no markup and is escaped whole.
    """


def quoted(typed: object) -> str:
    """A player's input, short enough to repeat in a refusal."""
    text = " ".join(str(typed).split()).encode(errors="replace").decode()
    words = f"{text[:48]}…" if len(text) > 48 else text
    return tr("“{words}”", words=words)


def problems_in(error: ValidationError) -> list[str]:
    """One line for each bad field, without pydantic's own vocabulary."""
    return [_problem(detail) for detail in error.errors(include_url=False, include_input=False)]


def _problem(detail: ErrorDetails) -> str:
    field = ".".join(str(part)[:48] for part in detail["loc"])
    reason = objection_in(detail)
    return f"{field}: {reason}" if field else reason
