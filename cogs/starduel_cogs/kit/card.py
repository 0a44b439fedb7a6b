"""One message, ready to be sent or to replace another."""

import io
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import discord

from starduel_cogs.kit.control import Item
from starduel_cogs.kit.text import shortened
from starduel_rules.core.ids import MemberId, RoleId
from starduel_rules.core.language import tr

BLUE, GOLD, GREY = 0x4C8DF6, 0xE8B339, 0x80848E

_LONGEST_CONTENT, _LONGEST_DESCRIPTION = 2000, 4096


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
    role: RoleId | None = None
    """Nobody but the pings and this role is notified, whatever the text holds."""

    def to_send(self) -> dict[str, Any]:
        parts = {"embed": self.embed, "view": self.view(), "files": self._files()}
        return self.words() | {name: part for name, part in parts.items() if part}

    def to_edit(self) -> dict[str, Any]:
        return self.words() | self.to_redraw()

    def to_redraw(self) -> dict[str, Any]:
        """For an edit that leaves the words above the embed, and so whom they mention."""
        return {"embed": self.embed, "view": self.view(), "attachments": self._files()}

    def to_reword(self) -> dict[str, Any]:
        """For an edit that leaves the embed and the files as they are."""
        return self.words() | {"view": self.view()}

    def showing(self, picture: Attachment | None) -> Self:
        """With this at the foot of its embed."""
        if picture is None or self.embed is None:
            return self
        embed = self.embed.copy().set_image(url=f"attachment://{picture.name}")
        return replace(self, embed=embed, files=[picture, *self.files])

    def without_files(self) -> Self:
        embed = self.embed and self.embed.copy().set_image(url=None)
        return replace(self, embed=embed, files=())

    def view(self) -> discord.ui.View | None:
        view = discord.ui.View(timeout=None)
        for number, row in enumerate(filter(None, self.rows)):
            for item in row:
                item.row = number
                _fit_labels(item)
                view.add_item(item)
        # The router takes every press. A stopped view is one that discord.py does not keep.
        view.stop()
        return view if view.children else None

    def words(self) -> dict[str, Any]:
        """By itself, for an edit that leaves the buttons too."""
        users = [discord.Object(user) for user in self.pings]
        roles = [discord.Object(self.role)] if self.role else []
        only_them = discord.AllowedMentions(
            everyone=False, roles=roles or False, replied_user=False, users=users or False
        )
        return {
            "content": _fitted(self.content, _LONGEST_CONTENT) or None,
            "allowed_mentions": only_them,
        }

    def _files(self) -> list[discord.File]:
        return [
            discord.File(
                io.BytesIO(each.data),
                each.name,
                description=each.alt_text and shortened(each.alt_text, 1024),
            )
            for each in self.files
        ]


def embed(title: str, *paragraphs: str, colour: int = BLUE) -> discord.Embed:
    text = "\n\n".join(filter(None, paragraphs))
    # Not every client keeps a line that is truly empty.
    text = _fitted(text.replace("\n\n", "\n\u200b\n"), _LONGEST_DESCRIPTION)
    return discord.Embed(title=shortened(title, 256), description=text, colour=colour)


def _fit_labels(item: Item) -> None:
    """Discord would refuse the whole card for one that a translation has made too long."""
    if isinstance(item, discord.ui.Button):
        item.label = item.label and shortened(item.label, 80)
        return
    item.placeholder = item.placeholder and shortened(item.placeholder, 150)
    for option in item.options if isinstance(item, discord.ui.Select) else ():
        option.label = shortened(option.label, 100)
        option.description = option.description and shortened(option.description, 100)


def _fitted(text: str, limit: int) -> str:
    """Discord refuses a message that is too long, and escaping can triple a name's length.

    A card with a long list should page it. This is what saves any that does not.
    """
    if len(text) <= limit:
        return text
    ending = "\n" + tr("…and more than Discord has room for.")
    room = text[: limit - len(ending)]
    return (room.rpartition("\n")[0] or room) + ending
