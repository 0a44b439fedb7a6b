"""The line that a player adds to their orders, and striking one out."""

from collections.abc import Sequence
from functools import partial

from discord.ext import commands

from starduel_cogs.campaigns.manage.controls import manage_button
from starduel_cogs.campaigns.naming import stage
from starduel_cogs.campaigns.war.controls import AskForLine
from starduel_cogs.campaigns.war.naming import player_name
from starduel_cogs.campaigns.war.order_panel import panel
from starduel_cogs.kit.answers import replace
from starduel_cogs.kit.card import Card, embed
from starduel_cogs.kit.client import Interaction, asker, prepare
from starduel_cogs.kit.control import Box, CampaignNumber, Control, Item, Number, menus_of
from starduel_cogs.kit.router import chosen, filled, handles, picked_number
from starduel_rules.core.ids import EntrantId
from starduel_rules.core.language import tr, tr_as
from starduel_rules.referee.campaigns.war.voices import LONGEST_LINE
from starduel_rules.referee.public import Remark, WarCampaign

_ROUNDS = 100
"""More than any war has, so that one number in a menu can hold a speaker and a round."""


class SayLine(Control):
    code = "war-line"
    campaign: CampaignNumber
    round: Number


class StrikeLine(Control):
    """As a button, it opens the menus."""

    code = "war-strike"
    campaign: CampaignNumber
    row: Number = 0


class LinesCog(commands.Cog):
    @handles(AskForLine)
    async def ask(self, interaction: Interaction, control: AskForLine) -> None:
        # Translators: a form's label, which is cut at 45 characters.
        label = tr("Everybody will read it in the next dispatch")
        box = Box(label, "", LONGEST_LINE, is_required=False)
        # Translators: a line is a remark, such as a taunt, that the round's dispatch will quote.
        form = SayLine(**dict(control)).form(tr("Say a line"), line=box)
        await interaction.response.send_modal(form)

    @handles(SayLine)
    async def say(self, interaction: Interaction, control: SayLine) -> None:
        orders = await interaction.client.referee.voices.say(
            asker(interaction), control.campaign, control.round, filled(interaction).get("line", "")
        )
        await replace(interaction, await prepare(interaction, partial(panel, orders)))

    @handles(StrikeLine)
    async def strike(self, interaction: Interaction, control: StrikeLine) -> None:
        voices, referee, lead = interaction.client.referee.voices, asker(interaction), ""
        if chosen(interaction):
            speaker, number = divmod(picked_number(interaction), _ROUNDS)
            await voices.strike(referee, control.campaign, number, EntrantId(speaker))
            lead = tr("It is struck out.")
        await replace(
            interaction, _strike_card(*await voices.told(referee, control.campaign), lead)
        )


def strike_button(campaign: WarCampaign) -> Item:
    # Translators: the game master deletes a player's remark.
    return StrikeLine(campaign=campaign.id).button(tr("Strike a line"))


def _strike_card(campaign: WarCampaign, remarks: Sequence[Remark], lead: str) -> Card:
    labels = {}
    for each in reversed(remarks):
        speaker = player_name(campaign, each.entrant)
        labels[each.entrant * _ROUNDS + each.round] = f"{each.round}. {speaker}: {each.words}"
    menus = menus_of(
        labels, tr("Strike out…"), lambda row: StrikeLine(campaign=campaign.id, row=row)
    )
    words = (
        tr("It goes for good, from its post too.") if remarks else tr("No line has been quoted.")
    )
    shown = embed(tr("Strike a line"), stage(campaign), words)
    return Card(lead, shown, [*menus, [manage_button(campaign, tr_as("button", "Back"))]])
