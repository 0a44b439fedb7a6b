"""`/settings`."""

from discord import app_commands
from discord.ext import commands

from starduel_cogs.answers import answer
from starduel_cogs.cards.settings import settings_card
from starduel_cogs.client import Interaction, asker
from starduel_rules.core.refusal import Refusal


@app_commands.guild_only()
@app_commands.default_permissions(manage_guild=True)
class SettingsCog(
    commands.GroupCog, name="settings", description="Set Starduel up for this server"
):
    @app_commands.command(description="This server's settings")
    async def show(self, interaction: Interaction) -> None:
        settings = await interaction.client.referee.servers.settings(asker(interaction).server)
        await answer(interaction, settings_card(settings))

    @app_commands.command(description="Give each battle a thread, or play in the channel itself")
    @app_commands.describe(enabled="True for a thread to each battle")
    async def threads(self, interaction: Interaction, enabled: bool) -> None:
        await _change(interaction, threads=enabled)


async def _change(interaction: Interaction, **changes: object) -> None:
    # A server's admins can open the command to anyone, so Discord's own check is not enough.
    if not interaction.permissions.manage_guild:
        raise Refusal("Changing the settings needs the Manage Server permission. Ask an admin.")
    settings = await interaction.client.referee.servers.change(asker(interaction).server, **changes)
    await answer(interaction, settings_card(settings, "Saved."))
