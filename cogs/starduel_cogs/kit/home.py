"""The way back to `/play`, from any panel."""

from starduel_cogs.kit.control import Control, Item, Number
from starduel_rules.core.language import tr_as

BOT_NAME = "Starduel"


class Home(Control):
    code = "home"
    battle: Number = 0
    campaign: Number = 0
    """Which of the things that wait on the member to show first, if not the most urgent."""


def home_button() -> Item:
    return Home().button(tr_as("button", "Home"))
