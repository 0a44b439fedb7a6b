"""A server's settings, and whether the bot can work there."""

from collections.abc import Mapping, Sequence

from starduel_cogs.cards.card import Card, embed
from starduel_rules.core.durations import write_duration
from starduel_rules.store.servers import ServerSettings


def settings_card(settings: ServerSettings, lead: str = "") -> Card:
    role = f"<@&{settings.referee_role}>, and " if settings.referee_role else ""
    lines = {
        "threads": "a thread for each battle"
        if settings.threads
        else "battles play in the channel",
        "pace": f"{write_duration(settings.pace)} a turn, unless a challenge says otherwise",
        "referee": f"{role}anyone with Manage Server",
        "feed": f"<#{settings.feed}>" if settings.feed else "none",
        "cap": ", ".join(f"{cap:,}" for cap in settings.caps.values()) or "none",
        "ban": ", ".join(settings.banned) or "none",
    }
    shown = "\n".join(f"`/settings {name}`: {value}" for name, value in lines.items())
    return Card(lead, embed("Settings", shown))


def check_card(missing: Mapping[int, Sequence[str]]) -> Card:
    """Takes the missing permissions by channel."""
    lines = [
        f"❌ In <#{channel}> I lack: {', '.join(names)}."
        if names
        else f"✅ In <#{channel}> I have all that I need."
        for channel, names in missing.items()
    ]
    if any(missing.values()):
        lines.append("Grant them under Edit Channel, Permissions, or to my role.")
    return Card("\n".join(lines))
