"""Pointing a captain to a battle that has just begun."""

from dataclasses import replace

from starduel_cogs.kit.card import Card
from starduel_cogs.kit.client import Interaction, asker
from starduel_cogs.kit.links import go_to
from starduel_rules.referee.public import Battle


async def with_way_there(interaction: Interaction, battle: Battle, card: Card) -> Card:
    """Waits for the courier to make its thread. With pings off, this link is the way in."""
    await interaction.client.courier.catch_up(battle.lane)
    captain = asker(interaction)
    battle = await interaction.client.referee.spectating.battle(captain, battle.id)
    return card if battle.place.log == captain.channel else replace(card, rows=[go_to(battle)])
