"""What is chosen before a war starts: each player's faction, and whether it has a Gallery."""

from discord.ext import commands

from starduel_cogs.campaigns.manage.controls import manage_button
from starduel_cogs.kit.answers import replace
from starduel_cogs.kit.card import Card, embed
from starduel_cogs.kit.client import Interaction, asker
from starduel_cogs.kit.control import Box, CampaignNumber, Control, Item, Number, menus_of
from starduel_cogs.kit.router import chosen, filled, handles
from starduel_cogs.kit.text import bold, percent
from starduel_rules.core.language import number, tr, tr_as, translatable
from starduel_rules.referee.campaigns.war.flags import FACTION_NAME_LENGTH, FlagChoice
from starduel_rules.referee.public import WarCampaign
from starduel_rules.war.lending import Lender

_MARK = "="
"""Before each value in the menus, since one of them is no name at all."""


_MOST_WARNINGS = 3
_UNMATCHED = {
    "ship": translatable("{name} wins {share} against the best ship to lend within the cap."),
    "fleet": translatable("{name} wins {share} against the best fleet to lend within the cap."),
}
_STRONGER = {
    "ship": translatable("So stronger ships will be lent. To fly them, bring none of your own."),
    "fleet": translatable("So stronger fleets will be lent. To fly them, bring none of your own."),
}


class SetGallery(Control):
    code = "war-gallery"
    campaign: CampaignNumber
    is_wanted: bool


class ChooseFaction(Control):
    """As a button, it opens the menus."""

    code = "war-flag"
    campaign: CampaignNumber
    row: Number = 0


class AskForName(Control):
    code = "war-ask-name"
    opens_form = True
    campaign: CampaignNumber


class NameFaction(Control):
    code = "war-name"
    campaign: CampaignNumber


class FlagsCog(commands.Cog):
    @handles(ChooseFaction)
    async def choose(self, interaction: Interaction, control: ChooseFaction) -> None:
        flags, player = interaction.client.referee.flags, asker(interaction)
        if values := chosen(interaction):
            choice = await flags.choose(
                player, control.campaign, values[0].removeprefix(_MARK) or None
            )
        else:
            choice = await flags.look(player, control.campaign)
        await replace(interaction, _choice_card(choice))

    @handles(AskForName)
    async def ask_for_name(self, interaction: Interaction, control: AskForName) -> None:
        box = Box(tr("Your faction's name"), "", FACTION_NAME_LENGTH)
        form = NameFaction(campaign=control.campaign).form(tr("Name your faction"), name=box)
        await interaction.response.send_modal(form)

    @handles(NameFaction)
    async def name(self, interaction: Interaction, control: NameFaction) -> None:
        choice = await interaction.client.referee.flags.rename(
            asker(interaction), control.campaign, filled(interaction).get("name", "")
        )
        await replace(interaction, _choice_card(choice))

    @handles(SetGallery)
    async def set_gallery(self, interaction: Interaction, control: SetGallery) -> None:
        campaign = await interaction.client.referee.flags.set_gallery(
            asker(interaction), control.campaign, is_wanted=control.is_wanted
        )
        words = tr("It has no Gallery.")
        if control.is_wanted:
            words = tr("One faction is the Gallery's: each round, onlookers will steer it by vote.")
        await replace(
            interaction, Card(words, rows=[[manage_button(campaign, tr_as("button", "Back"))]])
        )


def gallery_button(campaign: WarCampaign) -> Item:
    has_one = campaign.progress.has_gallery
    switch = SetGallery(campaign=campaign.id, is_wanted=not has_one)
    return switch.button(tr("Remove the Gallery") if has_one else tr("Add the Gallery"))


def faction_button(campaign: WarCampaign) -> Item:
    return ChooseFaction(campaign=campaign.id).button(tr("My faction"))


def unmatched_lines(lender: Lender) -> list[str]:
    """For the sign-up card. It works out the odds, so call it off the event loop."""
    odds, noun = lender.odds(), lender.rules.design_noun
    worst = {lender.brought[place].name: share for place, share in lender.unmatched(odds).items()}
    lines = [
        "⚠️ " + tr(_UNMATCHED[noun], name=bold(name), share=percent(share))
        for name, share in list(worst.items())[:_MOST_WARNINGS]
    ]
    if lines and lender.breaks_the_cap(odds):
        return [*lines, tr(_STRONGER[noun])]
    return [*lines, tr("Nothing matches that, so this war would not be fair.")] if lines else []


def _choice_card(choice: FlagChoice) -> Card:
    campaign, own, rating = choice.campaign, choice.own, choice.campaign.charter.terms.rating
    words = tr("You will be dealt a faction.")
    if own:
        words = tr("You will fly for {faction}.", faction=bold(own.name))
    labels = {_MARK: tr("Any faction")}
    for flag, best in choice.offered.items():
        # Translators: in a menu of factions. Its best is its best ship or fleet.
        label = tr(
            "{faction} · its best is rated {rating}", faction=flag.name, rating=number(rating(best))
        )
        labels[f"{_MARK}{flag.name}"] = label
    rows = []
    if choice.offered or own:
        rows = menus_of(
            labels, tr("Choose a faction"), lambda row: ChooseFaction(campaign=campaign.id, row=row)
        )
    hint = (
        tr("Those who choose the same one are a team, and are lent its ships.")
        if choice.offered
        else ""
    )
    rename = AskForName(campaign=campaign.id).button(tr("Name my own"))
    return Card(embed=embed(tr("My faction"), words, hint), rows=[*rows, [rename]])
