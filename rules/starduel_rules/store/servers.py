"""Each server's settings."""

from pydantic import Field

from starduel_rules.core.durations import DAY
from starduel_rules.core.frozen import Frozen
from starduel_rules.core.ids import ChannelId, RoleId, ServerId
from starduel_rules.store.battle import Limit
from starduel_rules.store.database import Transaction


class ServerSettings(Frozen):
    threads: bool = True
    pace: int = DAY
    referee_role: RoleId | None = None
    feed: ChannelId | None = None
    digest: int | None = None
    """The seconds between the feed's digests."""
    call_role: RoleId | None = None
    """Whom an open challenge mentions."""
    limit: Limit = "any"
    caps: dict[str, int] = Field(default_factory=dict)
    """The highest rating allowed, by game."""
    banned: tuple[str, ...] = ()
    advice: bool = True
    usual_rules: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    """By game, the optional rules that are on unless a battle's maker says otherwise."""
    posts_puzzle: bool = False
    """Whether the feed is told of each day's."""
    seasons_off_since: int | None = None
    language: str | None = None
    """Of its public cards, as one of Discord's locale codes."""


async def settings(tx: Transaction, server: ServerId) -> ServerSettings:
    row = await tx.first("SELECT settings FROM servers WHERE id = ?", server)
    return ServerSettings.model_validate_json(row[0]) if row else ServerSettings()


async def save(tx: Transaction, server: ServerId, chosen: ServerSettings) -> None:
    await tx.run("REPLACE INTO servers VALUES (?, ?)", server, chosen.model_dump_json())


async def language(tx: Transaction, server: ServerId) -> str | None:
    """Every post asks, so it reads nothing else, and spoilt settings cannot stop one."""
    row = await tx.first(
        "SELECT json_extract(settings, '$.language') FROM servers"
        " WHERE id = ? AND json_valid(settings)",
        server,
    )
    return row[0] if row else None
