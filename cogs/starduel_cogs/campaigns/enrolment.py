"""The picker with which a player joins a campaign, and changes their roster."""

from discord.ext import commands

from starduel_cogs.campaigns.looks import look_of
from starduel_cogs.hangar.picker import design_option
from starduel_cogs.kit.answers import replace
from starduel_cogs.kit.card import Card
from starduel_cogs.kit.client import Interaction, asker
from starduel_cogs.kit.control import (
    MENU_SIZE,
    CampaignNumber,
    Control,
    Item,
    Number,
    Stamp,
    options_of,
)
from starduel_cogs.kit.face import Face
from starduel_cogs.kit.router import chosen, handles, picked
from starduel_cogs.kit.text import bold, counted, plain
from starduel_rules.referee.campaigns.taking_part import RosterPick
from starduel_rules.referee.public import Entrant

_ROWS = 5
_MOST_OFFERED = (_ROWS - 1) * MENU_SIZE
"""A message has five rows, and the last is for taking a design out."""


class Enrol(Control):
    """A menu of designs for the roster."""

    code = "enrol"
    campaign: CampaignNumber
    row: Number
    stamp: Stamp = ""


class TakeOut(Control):
    code = "unenrol"
    campaign: CampaignNumber
    stamp: Stamp


class EnrolmentCog(commands.Cog):
    @handles(Enrol)
    async def enrol(self, interaction: Interaction, control: Enrol) -> None:
        pick = await interaction.client.referee.campaigns.change_roster(
            asker(interaction), control.campaign, control.stamp, add=chosen(interaction)
        )
        await replace(interaction, picker(interaction, pick))

    @handles(TakeOut)
    async def take_out(self, interaction: Interaction, control: TakeOut) -> None:
        pick = await interaction.client.referee.campaigns.change_roster(
            asker(interaction), control.campaign, control.stamp, remove=int(picked(interaction))
        )
        await replace(interaction, picker(interaction, pick))


def picker(interaction: Interaction, pick: RosterPick) -> Card:
    face = interaction.client.faces[pick.campaign.charter.terms.game]
    rows = [[menu] for menu in _menus(face, pick)]
    if pick.roster and pick.campaign.most_designs > 1:
        names = {number: design.name for number, design in enumerate(pick.roster)}
        take_out = TakeOut(campaign=pick.campaign.id, stamp=pick.stamp)
        rows.append([take_out.menu("Take one out", options_of(names, None))])
    if len(rows) < _ROWS:
        rows.append(look_of(pick.campaign).entry_buttons())
    entrant = pick.campaign.entrant_of(asker(interaction).user)
    lines = _joined(pick, entrant) if entrant and pick.roster else _invitation(pick)
    if entrant and not entrant.holdings.berths:
        lines = [f"You have joined {bold(pick.campaign.charter.name)}, and will be lent ships."]
        lines.append("Or pick your own below. It begins when its game master presses **Start**.")
    elif entrant and not pick.roster:
        lines.append("Until you do, you keep the roster that you had.")
    return Card("\n".join(lines), rows=rows)


def _menus(face: Face, pick: RosterPick) -> list[Item]:
    rules = pick.campaign.charter.terms.rules
    options = [
        design_option(face, design, whose)
        for whose, designs in (("Yours", pick.own), ("", pick.stock))
        for design in designs
    ][:_MOST_OFFERED]
    if not pick.roster:
        prompt = "Pick your roster"
    else:
        prompt = f"{'Add a' if pick.campaign.most_designs > 1 else 'Change'} {rules.design_noun}"
    menus = []
    for row, start in enumerate(range(0, len(options), MENU_SIZE)):
        some = options[start : start + MENU_SIZE]
        enrol = Enrol(campaign=pick.campaign.id, row=row, stamp=pick.stamp)
        menus.append(enrol.menu("More" if row else prompt, some, most=min(pick.room, len(some))))
    return menus


def _invitation(pick: RosterPick) -> list[str]:
    charter = pick.campaign.charter
    noun = charter.terms.rules.design_noun
    question = f"Pick your roster: up to {counted(pick.room, noun)}"
    if charter.budget:
        question += f", rated {charter.budget:,} in all"
    if not (pick.own or pick.stock):
        question = f"No {noun} fits this campaign. Make one with `/{noun} build`"
    return [*map(plain, pick.objections[:3]), f"{question}."]


def _joined(pick: RosterPick, entrant: Entrant) -> list[str]:
    campaign, charter = pick.campaign, pick.campaign.charter
    if entrant.status == "pending":
        then = "The game master will look at your roster."
    elif campaign.status == "signup":
        then = "It begins when its game master says."
    else:
        then = "You play from the next round."
    total = sum(map(charter.terms.rating, pick.roster))
    worth = f"{total:,} of {charter.budget:,}" if charter.budget else f"worth {total:,}"
    lines = [
        f"You have joined {bold(charter.name)}. {then}",
        f"Your roster: {'; '.join(plain(design.name) for design in pick.roster)} ({worth}).",
    ]
    if pick.campaign.most_designs > 1 and (pick.own or pick.stock):
        lines.append("There is room for more, if you want them.")
    return lines
