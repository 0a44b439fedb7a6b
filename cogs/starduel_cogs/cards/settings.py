"""A server's settings."""

from starduel_cogs.cards.card import Card, embed
from starduel_rules.store.servers import ServerSettings


def settings_card(settings: ServerSettings, lead: str = "") -> Card:
    lines = {
        "threads": "a thread for each battle"
        if settings.threads
        else "battles play in the channel",
    }
    shown = "\n".join(f"`/settings {name}`: {value}" for name, value in lines.items())
    return Card(lead, embed("Settings", shown))
