"""The `starduel` command, with discord.py pointed at the stand-in on this machine."""

import sys
from datetime import timedelta
from pathlib import Path

import discord.gateway
import discord.http
import yarl

from starduel_bot.cli import main

port = int(sys.argv.pop(1))
discord.http.Route.BASE = f"http://127.0.0.1:{port}/api/v10"
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")
# The wait for more servers after the last has arrived; two seconds on every start otherwise.
_init = discord.Client.__init__
discord.Client.__init__ = lambda self, **options: _init(self, **options, guild_ready_timeout=0.05)
_utcnow, _offset = discord.utils.utcnow, Path("clock-offset")
# The stand-in writes that file to step the clock, as a host's suspension does.
discord.utils.utcnow = lambda: (
    _utcnow() + timedelta(seconds=int(_offset.read_text()) if _offset.exists() else 0)
)
main()
