"""Predicting a campaign's winner, and what its chronicle says of those who did."""

from collections.abc import Sequence

from discord.ext import commands

from starduel_cogs.campaigns.naming import as_shown
from starduel_cogs.kit.answers import replace
from starduel_cogs.kit.card import Card, embed
from starduel_cogs.kit.client import Interaction, asker
from starduel_cogs.kit.control import CampaignNumber, Control, Item, Number, menus_of
from starduel_cogs.kit.router import chosen, handles, picked_number
from starduel_cogs.kit.text import as_many_as_fit, bold, plain, signed
from starduel_rules.core.language import number, tr, tr_count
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
    return [BackWinner(campaign=campaign.id).button(tr("Predict the winner"))] if is_open else []


def crowd_line(scored: Sequence[Backing]) -> str:
    right = [each for each in scored if (each.score or 0) > 0]
    if not right:
        return "🔮 " + tr("Nobody called it.") if scored else ""
    names = as_many_as_fit((plain(each.name) for each in right), _LONGEST_NAMES, ", ")
    return "🔮 " + tr_count(
        "{count} of {total} called it: {members}. They gain {points}.",
        "{count} of {total} called it: {members}. They gain {points}.",
        len(right),
        total=number(len(scored)),
        members=names,
        points=right[0].score,
    )


def _panel(view: BackingView) -> Card:
    campaign = view.campaign
    runners = {n: as_shown(campaign, name) for n, name in campaign.runners().items()}
    labels = {
        n: f"{name} · " + tr_count("{count} backer", "{count} backers", view.backers.get(n, 0))
        for n, name in runners.items()
    }
    menus = menus_of(
        labels, tr("Who will win?"), lambda row: BackWinner(campaign=campaign.id, row=row)
    )
    lead = (
        tr("You back {name}.", name=bold(runners[view.backed]))
        if view.backed is not None and view.backed in runners
        else ""
    )
    gain, loss = signed(STAKE - view.chance), signed(-view.chance)
    stakes = tr("A right call scores **{gain}**, and a wrong one {loss}.", gain=gain, loss=loss)
    return Card(lead, embed(tr("Predict the winner"), bold(campaign.charter.name), stakes), menus)
