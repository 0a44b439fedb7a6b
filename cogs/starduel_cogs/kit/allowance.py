"""How much one member may ask of the bot, so that nobody can slow it for the rest."""

import math

from discord.ext.commands import Cooldown, CooldownMapping

from starduel_rules.core.durations import MINUTE
from starduel_rules.core.ids import MemberId

ACTIONS_A_MINUTE = 120


class Allowance:
    def __init__(self, a_minute: int = ACTIONS_A_MINUTE) -> None:
        self._spent = CooldownMapping[MemberId](Cooldown(a_minute, MINUTE), lambda user: user)

    def spend(self, user: MemberId, now: int) -> int:
        """0 if they may go ahead, or else the seconds until they may."""
        return math.ceil(self._spent.update_rate_limit(user, now) or 0)
