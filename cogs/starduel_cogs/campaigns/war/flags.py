"""What is chosen before a war starts."""

from discord.ext import commands

from starduel_cogs.campaigns.manage.controls import manage_button
from starduel_cogs.kit.answers import replace
from starduel_cogs.kit.card import Card
from starduel_cogs.kit.client import Interaction, asker
from starduel_cogs.kit.control import CampaignNumber, Control, Item
from starduel_cogs.kit.router import handles
from starduel_rules.referee.public import WarCampaign


class SetGallery(Control):
    code = "war-gallery"
    campaign: CampaignNumber
    is_wanted: bool


class FlagsCog(commands.Cog):
    @handles(SetGallery)
    async def set_gallery(self, interaction: Interaction, control: SetGallery) -> None:
        campaign = await interaction.client.referee.flags.set_gallery(
            asker(interaction), control.campaign, is_wanted=control.is_wanted
        )
        words = "It has no Gallery."
        if control.is_wanted:
            words = "One faction is the Gallery's: each round, onlookers will steer it by vote."
        await replace(interaction, Card(words, rows=[[manage_button(campaign, "Back")]]))


def gallery_button(campaign: WarCampaign) -> Item:
    has_one = campaign.progress.has_gallery
    switch = SetGallery(campaign=campaign.id, is_wanted=not has_one)
    return switch.button("Remove the Gallery" if has_one else "Add the Gallery")
