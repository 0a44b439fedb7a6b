"""Pointing a captain to a battle that has just begun."""

from starduel_cogs.kit.client import Interaction, asker
from starduel_cogs.kit.control import Item
from starduel_cogs.kit.links import go_to
from starduel_rules.referee.public import Battle


async def way_there(interaction: Interaction, battle: Battle) -> list[Item]:
    """Waits for the courier to make its thread. With pings off, this link is the way in."""
    await interaction.client.courier.catch_up(battle.lane)
    captain = asker(interaction)
    battle = await interaction.client.referee.spectating.battle(captain, battle.id)
    return [] if battle.place.log == captain.channel else go_to(battle)
