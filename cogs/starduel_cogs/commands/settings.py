"""`/settings`."""

import discord
from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from starduel_cogs import permissions
from starduel_cogs.answers import answer
from starduel_cogs.cards.settings import check_card, settings_card
from starduel_cogs.client import Interaction, asker
from starduel_cogs.commands.duel.ship import WeaponCodes
from starduel_cogs.commands.options import Duration
from starduel_rules.core.refusal import Refusal
from starduel_rules.duel import DUEL
from starduel_rules.duel.fittings import read_codes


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

    @app_commands.command(description="The usual time for a turn")
    @app_commands.describe(time="Such as 10m, 6h or 2 days")
    async def pace(self, interaction: Interaction, time: Duration) -> None:
        await _change(interaction, pace=time)

    @app_commands.command(description="Who may pause, extend and end other people's battles")
    @app_commands.describe(role="Leave this out for no role")
    async def referee(self, interaction: Interaction, role: discord.Role | None = None) -> None:
        await _change(interaction, referee_role=role.id if role else None)

    @app_commands.command(description="One channel for the start and result of every battle")
    @app_commands.describe(channel="Leave this out for no feed")
    async def feed(
        self, interaction: Interaction, channel: discord.TextChannel | None = None
    ) -> None:
        if channel and (lacking := _lacking_to_post(channel)):
            raise Refusal(f"I cannot post there without these permissions: {', '.join(lacking)}.")
        await _change(interaction, feed=channel.id if channel else None)

    @app_commands.command(description="The highest rating that a duel's ship may have")
    @app_commands.describe(rating="Leave this out for no cap")
    async def cap(
        self, interaction: Interaction, rating: Range[int, 1, 2**53 - 1] | None = None
    ) -> None:
        await _change(interaction, caps={DUEL.name: rating} if rating else {})

    @app_commands.command(description="Weapons that no ship may bring to a new battle")
    @app_commands.describe(weapons="The whole list, such as OcPara, PH-17. Leave it out for none")
    async def ban(self, interaction: Interaction, weapons: WeaponCodes | None = None) -> None:
        await _change(interaction, banned=read_codes(weapons or ""))

    @app_commands.command(description="Name each permission that I lack here, or in the feed")
    async def check(self, interaction: Interaction) -> None:
        who = asker(interaction)
        missing = {
            who.channel: permissions.missing(permissions.NEEDED, interaction.app_permissions)
        }
        feed = (await interaction.client.referee.servers.settings(who.server)).feed
        if feed and feed != who.channel:
            missing[feed] = _lacking_to_post(interaction.client.get_channel(feed))
        await answer(interaction, check_card(missing))


def _lacking_to_post(channel: object) -> list[str]:
    held = discord.Permissions.none()
    if isinstance(channel, discord.TextChannel):
        held = channel.permissions_for(channel.guild.me)
    return permissions.missing(permissions.TO_POST, held)


async def _change(interaction: Interaction, **changes: object) -> None:
    # A server's admins can open the command to anyone, so Discord's own check is not enough.
    if not interaction.permissions.manage_guild:
        raise Refusal("Changing the settings needs the Manage Server permission. Ask an admin.")
    settings = await interaction.client.referee.servers.change(asker(interaction).server, **changes)
    await answer(interaction, settings_card(settings, "Saved."))
