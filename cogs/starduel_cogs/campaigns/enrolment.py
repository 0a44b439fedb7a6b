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
from starduel_cogs.kit.text import bold, plain
from starduel_rules.core.language import number, tr, tr_count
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
        names = {place: design.name for place, design in enumerate(pick.roster)}
        take_out = TakeOut(campaign=pick.campaign.id, stamp=pick.stamp)
        rows.append([take_out.menu(tr("Take one out"), options_of(names, None))])
    if len(rows) < _ROWS:
        rows.append(look_of(pick.campaign).entry_buttons())
    entrant = pick.campaign.entrant_of(asker(interaction).user)
    lines = _joined(pick, entrant) if entrant and pick.roster else _invitation(pick)
    if entrant and not entrant.holdings.berths:
        name = bold(pick.campaign.charter.name)
        lines = [tr("You have joined {campaign}, and will be lent ships.", campaign=name)]
        lines.append(
            tr("Or pick your own below. It begins when its game master presses **Start**.")
        )
    elif entrant and not pick.roster:
        lines.append(tr("Until you do, you keep the roster that you had."))
    return Card("\n".join(lines), rows=rows)


def _menus(face: Face, pick: RosterPick) -> list[Item]:
    options = [
        design_option(face, design, whose)
        for whose, designs in ((tr("Yours"), pick.own), ("", pick.stock))
        for design in designs
    ][:_MOST_OFFERED]
    if not pick.roster:
        prompt = tr("Pick your roster")
    elif pick.campaign.most_designs > 1:
        prompt = tr("Add a fleet") if _takes_fleets(pick) else tr("Add a ship")
    else:
        prompt = tr("Change fleet") if _takes_fleets(pick) else tr("Change ship")
    menus = []
    for row, start in enumerate(range(0, len(options), MENU_SIZE)):
        some = options[start : start + MENU_SIZE]
        enrol = Enrol(campaign=pick.campaign.id, row=row, stamp=pick.stamp)
        menus.append(
            enrol.menu(tr("More") if row else prompt, some, most=min(pick.room, len(some)))
        )
    return menus


def _takes_fleets(pick: RosterPick) -> bool:
    return pick.campaign.charter.terms.rules.design_noun == "fleet"


def _invitation(pick: RosterPick) -> list[str]:
    if pick.own or pick.stock:
        question = _ask_for_fleets(pick) if _takes_fleets(pick) else _ask_for_ships(pick)
    elif _takes_fleets(pick):
        question = tr("No fleet fits this campaign. Make one with `/fleet build`.")
    else:
        question = tr("No ship fits this campaign. Make one with `/ship build`.")
    return [*map(plain, pick.objections[:3]), question]


def _ask_for_ships(pick: RosterPick) -> str:
    if budget := pick.campaign.charter.budget:
        return tr_count(
            "Pick your roster: up to {count} ship, rated {budget} in all.",
            "Pick your roster: up to {count} ships, rated {budget} in all.",
            pick.room,
            budget=number(budget),
        )
    return tr_count(
        "Pick your roster: up to {count} ship.", "Pick your roster: up to {count} ships.", pick.room
    )


def _ask_for_fleets(pick: RosterPick) -> str:
    if budget := pick.campaign.charter.budget:
        return tr_count(
            "Pick your roster: up to {count} fleet, rated {budget} in all.",
            "Pick your roster: up to {count} fleets, rated {budget} in all.",
            pick.room,
            budget=number(budget),
        )
    return tr_count(
        "Pick your roster: up to {count} fleet.",
        "Pick your roster: up to {count} fleets.",
        pick.room,
    )


def _joined(pick: RosterPick, entrant: Entrant) -> list[str]:
    campaign, charter = pick.campaign, pick.campaign.charter
    if entrant.status == "pending":
        then = tr("The game master will look at your roster.")
    elif campaign.status == "signup":
        then = tr("It begins when its game master says.")
    else:
        then = tr("You play from the next round.")
    total = number(sum(map(charter.terms.rating, pick.roster)))
    designs = "; ".join(plain(design.name) for design in pick.roster)
    if charter.budget:
        roster = tr(
            "Your roster: {designs} ({rating} of {budget}).",
            designs=designs,
            rating=total,
            budget=number(charter.budget),
        )
    else:
        roster = tr("Your roster: {designs} (worth {rating}).", designs=designs, rating=total)
    lines = [tr("You have joined {campaign}.", campaign=bold(charter.name)) + f" {then}", roster]
    if pick.campaign.most_designs > 1 and (pick.own or pick.stock):
        lines.append(tr("There is room for more, if you want them."))
    return lines
