"""What a rival says on a battle's cards, and the buttons that lead to one."""

from typing import Annotated

import discord
from pydantic import BeforeValidator

from starduel_cogs.kit.control import Control, Item
from starduel_rules import rivals
from starduel_rules.core.language import tr
from starduel_rules.core.spelling import Vocabulary
from starduel_rules.referee.public import Battle
from starduel_rules.rivals import RIVALS

RivalKey = Annotated[str, BeforeValidator(Vocabulary("rival", RIVALS).spell)]


class Train(Control):
    """The first lesson, and after that the rivals."""

    code = "train"


class MeetRival(Control):
    """As a menu, it is told which."""

    code = "rival"
    rival: RivalKey = next(iter(RIVALS))


def train_button(label: str = "") -> Item:
    return Train().button(label or tr("Practice"), discord.ButtonStyle.primary)


def greeting(battle: Battle) -> str:
    if (rival := RIVALS.get(battle.terms.rival)) is None:
        return ""
    clue = (
        tr("They have a habit. Find it, and use it.") if rival.habit else tr("They have no habit.")
    )
    return f"{_said(rival.greeting)}\n{clue}"


def parting(battle: Battle) -> str:
    """The habit for one who has won, and a hint for one who has not."""
    if (rival := RIVALS.get(battle.terms.rival)) is None:
        return ""
    if _is_beaten(battle):
        habit = tr("**The ship's habit:** {habit}", habit=rival.secret)
        return f"{_said(rival.on_losing)}\n{habit}"
    has_won = battle.outcome is not None and battle.outcome.winner == 1
    hint = tr("**Hint:** {hint}", hint=rival.hint)
    return f"{_said(rival.on_winning)}\n{hint}" if has_won else hint


def next_button(battle: Battle) -> Item:
    rival, green = RIVALS[battle.terms.rival], discord.ButtonStyle.success
    if _is_beaten(battle) and (following := rivals.after(rival)):
        label = tr("Next: {rival}", rival=following.name)
        return MeetRival(rival=following.key).button(label, green)
    return MeetRival(rival=rival.key).button(tr("Play again"), green)


def _said(line: str) -> str:
    # Translators: what a rival says, in your own quotation marks.
    return tr("“{words}”", words=tr(line))


def _is_beaten(battle: Battle) -> bool:
    outcome = battle.outcome
    return outcome is not None and outcome.winner == 0 and outcome.kind != "ruled"
