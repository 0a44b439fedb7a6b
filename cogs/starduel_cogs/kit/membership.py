"""Whether someone who writes by DM is still in the servers where they play.

Discord tells a bot that a member has left only under a privileged intent, so the bot asks.
"""

import asyncio

import discord

from starduel_cogs.kit.allowance import Allowance
from starduel_cogs.kit.faults import DISCORD_FAULTS, Code
from starduel_cogs.kit.rate_limits import impatiently
from starduel_rules.core.ids import MemberId, ServerId
from starduel_rules.referee import Referee

_CHECKS_A_MINUTE = 20
_PATIENCE_SECONDS = 5


class Membership:
    def __init__(self, client: discord.Client, referee: Referee) -> None:
        self._client, self._referee = client, referee
        self._checks = Allowance(_CHECKS_A_MINUTE)
        self._gone: dict[MemberId, frozenset[ServerId]] = {}

    def gone_from(self, user: MemberId) -> frozenset[ServerId]:
        """As last checked."""
        return self._gone.get(user, frozenset())

    async def check(self, user: MemberId) -> None:
        """Past a limit, the last answer stands: each check is a request to Discord."""
        if self._checks.spend(user, self._referee.now()):
            return
        servers = await self._referee.players.servers_playing(user)
        if gone := frozenset([each for each in servers if await self._has_left(each, user)]):
            for server in gone - self.gone_from(user):
                await self._referee.players.has_left(server, user)
            self._gone[user] = gone
        else:
            self._gone.pop(user, None)

    async def _has_left(self, server: ServerId, user: MemberId) -> bool:
        """When Discord cannot say, the player gets the benefit of the doubt."""
        guild = self._client.get_guild(server)
        if guild is None:
            return self._client.is_ready()
        try:
            with impatiently():
                await asyncio.wait_for(guild.fetch_member(user), _PATIENCE_SECONDS)
        except DISCORD_FAULTS as fault:
            return isinstance(fault, discord.NotFound) and fault.code == Code.UNKNOWN_MEMBER
        return False
