"""A campaign's buttons and menus."""

from collections.abc import Sequence

import discord
from discord.ext import commands

from starduel_cogs.answers import answer, replace
from starduel_cogs.cards.campaign import tables
from starduel_cogs.cards.campaign.muster import muster_card
from starduel_cogs.cards.card import Card
from starduel_cogs.cards.challenge import design_menus
from starduel_cogs.cards.text import bold, counted, plain
from starduel_cogs.client import Interaction, asker
from starduel_cogs.controls import campaign as controls
from starduel_cogs.controls.router import chosen, handles
from starduel_rules.core.refusal import Refusal
from starduel_rules.referee.campaigns import RosterPick, Which


class CampaignPressesCog(commands.Cog):
    @handles(controls.Join)
    async def press_join(self, interaction: Interaction, control: controls.Join) -> None:
        await answer(interaction, await join(interaction, control.campaign, []))

    @handles(controls.Enrol)
    async def enrol(self, interaction: Interaction, control: controls.Enrol) -> None:
        await replace(interaction, await join(interaction, control.campaign, chosen(interaction)))

    @handles(controls.Start)
    async def press_start(self, interaction: Interaction, control: controls.Start) -> None:
        await start(interaction, control.campaign)

    @handles(controls.Quit)
    async def quit(self, interaction: Interaction, control: controls.Quit) -> None:
        left = await interaction.client.referee.campaigns.leave(
            asker(interaction), control.campaign
        )
        await replace(interaction, f"You have left {bold(left.charter.name)}.")

    @handles(controls.EndCampaign)
    async def end(self, interaction: Interaction, control: controls.EndCampaign) -> None:
        master = interaction.client.referee.game_master
        await replace(
            interaction, tables.stage(await master.end(asker(interaction), control.campaign))
        )

    @handles(controls.Choose)
    async def choose(self, interaction: Interaction, control: controls.Choose) -> None:
        campaigns, player = interaction.client.referee.campaigns, asker(interaction)
        if control.part == "ready":
            await campaigns.ready(player, control.campaign, control.round)
            await replace(interaction, "Ready. The battle starts as soon as your opponent is.")
            return
        changes: dict[str, dict[str, object]] = {
            "open": {},
            "send": {"send": sorted(chosen(interaction), key=int)},
            "repair": {"repair": True},
            "save": {"repair": False},
        }
        muster = await campaigns.muster(
            player, control.campaign, control.round, **changes[control.part]
        )
        await replace(interaction, muster_card(muster))

    @handles(controls.CampaignPage)
    async def turn_page(self, interaction: Interaction, control: controls.CampaignPage) -> None:
        await replace(
            interaction, await page(interaction, control.campaign, control.part, control.page)
        )


async def join(interaction: Interaction, which: Which, names: Sequence[str]) -> Card:
    result = await interaction.client.referee.campaigns.join(asker(interaction), which, names)
    if not isinstance(result, RosterPick):
        waits = result.charter.approval and result.master != interaction.user.id
        then = (
            "The game master will look at your roster."
            if waits
            else "It begins when its game master says."
        )
        entrant = result.entrant_of(interaction.user.id)
        assert entrant is not None
        change = "To bring others, `/campaign leave` and name them in `/campaign join`."
        roster = tables.roster_line(result, entrant)
        return Card(f"You have joined {bold(result.charter.name)}. {then}\n{roster}\n-# {change}")
    campaign, charter = result.campaign, result.campaign.charter
    most = charter.terms.rules.logistics.most_designs
    question = f"Pick your roster: up to {counted(most, charter.terms.rules.design_noun)}"
    budget = f", rated {charter.budget:,} in all" if charter.budget else ""
    menus = design_menus(
        charter.terms,
        result.own,
        result.stock,
        lambda row: controls.Enrol(campaign=campaign.id, row=row),
        most,
    )
    return Card("\n".join([*map(plain, result.objections[:3]), f"{question}{budget}."]), rows=menus)


async def start(interaction: Interaction, which: Which) -> None:
    client, master = interaction.client, asker(interaction)
    campaign = await client.referee.campaigns.look(master, which, "signup")
    try:
        _ = client.get_channel(campaign.progress.channel) or await client.fetch_channel(
            campaign.progress.channel
        )
    except (discord.NotFound, discord.Forbidden):
        raise Refusal("Its channel is gone. First use /campaign move in another one.") from None
    started = await client.referee.game_master.start(master, campaign.id)
    cut = (started.charter.rounds or 0) > started.progress.rounds
    why = " With so few players, more rounds could force a rematch." * cut
    await answer(interaction, f"{tables.stage(started)}.{why} From here it runs itself.")


async def page(interaction: Interaction, which: Which, part: str, number: int) -> Card:
    campaigns = interaction.client.referee.campaigns
    if part == "standings":
        return tables.standings_card(await campaigns.look(asker(interaction), which), number)
    return tables.board_card(*await campaigns.board(asker(interaction), which), number)
