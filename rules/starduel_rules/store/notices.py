"""What the outbox can hold. Each notice is one act in Discord, so a retry repeats nothing else."""

from typing import Annotated, Literal

from pydantic import Field

from starduel_rules.core.frozen import Frozen


class Banner(Frozen):
    """Post or update the channel's message: the challenge, or the start of its battle."""

    kind: Literal["banner"] = "banner"
    battle: int


class OpenThread(Frozen):
    kind: Literal["open_thread"] = "open_thread"
    battle: int


class Report(Frozen):
    """The card for a run of steps. It is empty when a battle ends between steps."""

    kind: Literal["report"] = "report"
    battle: int
    first: int
    last: int
    final: bool


class Result(Frozen):
    """Tell the channel how a battle in one of its threads ended."""

    kind: Literal["result"] = "result"
    battle: int


Notice = Annotated[Banner | OpenThread | Report | Result, Field(discriminator="kind")]
