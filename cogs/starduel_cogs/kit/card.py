"""One message, ready to be sent or to replace another."""

import io
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import discord

from starduel_cogs.kit.control import Item
from starduel_rules.core.ids import MemberId

BLUE, GOLD, GREY = 0x4C8DF6, 0xE8B339, 0x80848E


@dataclass(frozen=True)
class Attachment:
    name: str
    data: bytes
    alt_text: str | None = None


@dataclass(frozen=True)
class Card:
    content: str = ""
    embed: discord.Embed | None = None
    rows: Sequence[Sequence[Item]] = ()
    files: Sequence[Attachment] = ()
    pings: Sequence[MemberId] = ()
    """Nobody else is notified, whatever the text holds."""

    def to_send(self) -> dict[str, Any]:
        parts = {"embed": self.embed, "view": self.view(), "files": self._files()}
        return self._words() | {name: part for name, part in parts.items() if part}

    def to_edit(self) -> dict[str, Any]:
        parts = {"embed": self.embed, "view": self.view(), "attachments": self._files()}
        return self._words() | parts

    def view(self) -> discord.ui.View | None:
        view = discord.ui.View(timeout=None)
        for number, row in enumerate(filter(None, self.rows)):
            for item in row:
                item.row = number
                view.add_item(item)
        # The router takes every press. A stopped view is one that discord.py does not keep.
        view.stop()
        return view if view.children else None

    def _words(self) -> dict[str, Any]:
        users = [discord.Object(user) for user in self.pings]
        only_them = discord.AllowedMentions(
            everyone=False, roles=False, replied_user=False, users=users or False
        )
        return {"content": self.content or None, "allowed_mentions": only_them}

    def _files(self) -> list[discord.File]:
        return [
            discord.File(io.BytesIO(each.data), each.name, description=each.alt_text)
            for each in self.files
        ]


def embed(title: str, *paragraphs: str, colour: int = BLUE) -> discord.Embed:
    text = "\n\n".join(filter(None, paragraphs))
    # Not every client keeps a line that is truly empty.
    return discord.Embed(title=title, description=text.replace("\n\n", "\n\u200b\n"), colour=colour)
