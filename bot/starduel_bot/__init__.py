"""The process: settings, wiring, command line and demo."""

from starduel_bot.bot import create_bot
from starduel_bot.settings import Settings

__all__ = ["Settings", "create_bot"]
