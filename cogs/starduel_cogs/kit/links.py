"""Links to where a battle is shown."""

from starduel_cogs.kit.control import Item, link
from starduel_rules.core.ids import DIRECT_MESSAGES, ChannelId, ServerId
from starduel_rules.core.language import tr
from starduel_rules.referee.public import Battle


def url(battle: Battle) -> str | None:
    """The newest card, or failing that the nearest thing to it."""
    place, base = battle.place, _server_url(battle.server)
    if place.log is None:
        return None
    if place.card and place.card.step == battle.step:
        return f"{base}/{place.card.channel}/{place.card.message}"
    if battle.status == "open" and place.banner:
        return f"{base}/{place.channel}/{place.banner}"
    return f"{base}/{place.log}"


def go_to(battle: Battle) -> list[Item]:
    label = tr("Go to the challenge") if battle.status == "open" else tr("Go to the battle")
    return [link(label, address)] if (address := url(battle)) else []


def channel_link(label: str, server: ServerId, channel: ChannelId) -> Item:
    return link(label, f"{_server_url(server)}/{channel}")


def _server_url(server: ServerId) -> str:
    return f"https://discord.com/channels/{'@me' if server == DIRECT_MESSAGES else server}"
