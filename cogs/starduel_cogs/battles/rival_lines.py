"""What a rival says on a battle's cards, and the buttons that lead to one."""

from typing import Annotated

import discord
from pydantic import BeforeValidator

from starduel_cogs.kit.control import Control, Item
from starduel_rules import rivals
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


def train_button(label: str = "Practice") -> Item:
    return Train().button(label, discord.ButtonStyle.primary)


def greeting(battle: Battle) -> str:
    if (rival := RIVALS.get(battle.terms.rival)) is None:
        return ""
    clue = "They have a habit. Find it, and use it." if rival.habit else "They have no habit."
    return f"“{rival.greeting}”\n{clue}"


def parting(battle: Battle) -> str:
    """The habit for one who has won, and a hint for one who has not."""
    if (rival := RIVALS.get(battle.terms.rival)) is None:
        return ""
    if _is_beaten(battle):
        return f"“{rival.on_losing}”\n**The ship's habit:** {rival.secret}"
    has_won = battle.outcome is not None and battle.outcome.winner == 1
    return f"“{rival.on_winning}”\n**Hint:** {rival.hint}" if has_won else f"**Hint:** {rival.hint}"


def next_button(battle: Battle) -> Item:
    rival, green = RIVALS[battle.terms.rival], discord.ButtonStyle.success
    if _is_beaten(battle) and (following := rivals.after(rival)):
        return MeetRival(rival=following.key).button(f"Next: {following.name}", green)
    return MeetRival(rival=rival.key).button("Play again", green)


def _is_beaten(battle: Battle) -> bool:
    outcome = battle.outcome
    return outcome is not None and outcome.winner == 0 and outcome.kind != "ruled"
