"""Predicting a campaign's winner, and what its chronicle says of those who did."""

from collections.abc import Sequence

from discord.ext import commands

from starduel_cogs.kit.answers import replace
from starduel_cogs.kit.card import Card, embed
from starduel_cogs.kit.client import Interaction, asker
from starduel_cogs.kit.control import CampaignNumber, Control, Item, Number, menus_of
from starduel_cogs.kit.router import chosen, handles, picked_number
from starduel_cogs.kit.text import as_many_as_fit, bold, counted, plain, signed
from starduel_rules.referee.campaigns.backing import BackingView
from starduel_rules.referee.public import STAKE, Backing, Campaign

_LONGEST_NAMES = 300


class BackWinner(Control):
    """As a button, it opens the menus."""

    code = "back-winner"
    campaign: CampaignNumber
    row: Number = 0


class BackingCog(commands.Cog):
    @handles(BackWinner)
    async def press(self, interaction: Interaction, control: BackWinner) -> None:
        runner = picked_number(interaction) if chosen(interaction) else None
        backings = interaction.client.referee.backings
        await replace(
            interaction, _panel(await backings.back(asker(interaction), control.campaign, runner))
        )


def back_button(campaign: Campaign) -> list[Item]:
    """None, unless it takes predictions now."""
    is_open = campaign.status != "finished" and campaign.runners()
    return [BackWinner(campaign=campaign.id).button("Predict the winner")] if is_open else []


def crowd_line(scored: Sequence[Backing]) -> str:
    right = [each for each in scored if (each.score or 0) > 0]
    if not right:
        return "🔮 Nobody called it." if scored else ""
    names = as_many_as_fit((plain(each.name) for each in right), _LONGEST_NAMES, ", ")
    return f"🔮 {len(right):,} of {len(scored):,} called it: {names}. They gain {right[0].score}."


def _panel(view: BackingView) -> Card:
    campaign, runners = view.campaign, view.campaign.runners()
    labels = {
        n: f"{name} · {counted(view.backers.get(n, 0), 'backer')}" for n, name in runners.items()
    }
    menus = menus_of(labels, "Who will win?", lambda row: BackWinner(campaign=campaign.id, row=row))
    lead = (
        f"You back {bold(runners[view.backed])}."
        if view.backed is not None and view.backed in runners
        else ""
    )
    gain, loss = signed(STAKE - view.chance), signed(-view.chance)
    stakes = f"A right call scores **{gain}**, and a wrong one {loss}."
    return Card(lead, embed("Predict the winner", bold(campaign.charter.name), stakes), menus)
