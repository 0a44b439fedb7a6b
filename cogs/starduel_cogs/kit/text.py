"""Small pieces of text that many cards share."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from starduel_rules.core.ids import ChannelId, MemberId, RoleId
from starduel_rules.core.language import number, tr
from starduel_rules.core.names import undirected
from starduel_rules.core.numbers import divided_up
from starduel_rules.core.phrases import percentage

# discord.py's escape_markdown leaves bare links, <#channel> and </command> markup alive.
_MARKUP = re.compile(r"[\\*_~|`<\[\]]|^[#>-]", re.MULTILINE)
_MENTION_OR_LINK = re.compile(r"(?<=@)|(?<=:)(?=//)|(?<=\.)(?=\w+/)|(?<=<)")


@lru_cache(maxsize=1024)
def plain(text: str) -> str:
    """A player's text, made so that it formats, links, mentions and reorders nothing."""
    escaped = _MENTION_OR_LINK.sub("\u200b", _MARKUP.sub(r"\\\g<0>", undirected(text)))
    if any(unicodedata.bidirectional(letter) in {"R", "AL"} for letter in text):
        # Left open, a right-to-left name would carry off the figures that follow it.
        return f"\u2068{escaped}\u2069"
    return escaped


def bold(text: str) -> str:
    return f"**{plain(text)}**"


def mention(user: MemberId) -> str:
    return f"<@{user}>"


def mentions(users: Iterable[MemberId]) -> str:
    return ", ".join(map(mention, users))


def channel_mention(channel: ChannelId) -> str:
    return f"<#{channel}>"


def role_mention(role: RoleId) -> str:
    return f"<@&{role}>"


def signed(change: int) -> str:
    return f"{'+' if change > 0 else '−'}{number(abs(change))}" if change else "±0"


def percent(share: float) -> str:
    """Never rounds a slim chance to none, or a near certainty to all."""
    if 0 < share < 0.01:
        return tr("under 1%")
    return tr("over 99%") if 0.99 < share < 1 else percentage(share)


def bar(value: int, maximum: int) -> str:
    """Full only when unhurt and empty only when destroyed."""
    filled = 10 if value >= maximum else min(9, divided_up(10 * value, maximum))
    return f"`{'█' * filled}{'░' * (10 - filled)}`"


def shortened(text: str, limit: int) -> str:
    return text if len(text) <= limit else f"{text[: limit - 1]}…"


def pages(blocks: Iterable[str], limit: int, joiner: str = "\n\n") -> list[str]:
    """As many whole blocks to a page as fit."""
    filled: list[str] = []
    for block in blocks:
        if filled and len(filled[-1]) + len(joiner) + len(block) <= limit:
            filled[-1] += joiner + block
        else:
            filled.append(shortened(block, limit))
    return filled


def moment(timestamp: int) -> str:
    """Discord shows this in each reader's own time."""
    return f"<t:{timestamp}:f> (<t:{timestamp}:R>)"


def soon(timestamp: int) -> str:
    """Discord shows this as "in 3 hours"."""
    return f"<t:{timestamp}:R>"


def as_many_as_fit(lines: Iterable[str], limit: int, joiner: str = "\n", more: str = "") -> str:
    first, *rest = pages(lines, limit, joiner) or [""]
    more = more or tr("more…")
    return f"{first}{joiner}{more}" if rest else first


def count_words(*texts: str) -> int:
    return sum(len(text.replace("-# ", "").split()) for text in texts)
