"""`/play`, and the presses that lead through its pages."""

import dataclasses
from functools import partial

from discord import app_commands
from discord.ext import commands

from starduel_cogs.battles import challenge
from starduel_cogs.battles import manage as manage_battle
from starduel_cogs.battles.predictions import ForecastersPage
from starduel_cogs.battles.status import look_in
from starduel_cogs.campaigns.hosting import host_card
from starduel_cogs.campaigns.manage import whole as manage_campaign
from starduel_cogs.campaigns.overview import overview_card
from starduel_cogs.home import pages
from starduel_cogs.home.controls import Open, Page, PageName
from starduel_cogs.home.front import front_card
from starduel_cogs.home.rules import RULES, rules_card
from starduel_cogs.kit.answers import replace
from starduel_cogs.kit.card import Card
from starduel_cogs.kit.client import Interaction, asker, face_of, study
from starduel_cogs.kit.control import MENU_SIZE, Item
from starduel_cogs.kit.home import Home, home_button
from starduel_cogs.kit.permissions import can_see
from starduel_cogs.kit.router import handles, picked_number
from starduel_cogs.members.honours import honours_button
from starduel_cogs.members.hours import hours_card
from starduel_cogs.members.ladder import TurnLadder
from starduel_cogs.members.record import record_card
from starduel_rules.core.ids import BattleId, CampaignId
from starduel_rules.core.language import tr
from starduel_rules.core.refusal import Refusal
from starduel_rules.games import MAIN_GAME


class HomeCog(commands.Cog):
    @app_commands.command(description="Start here: your turns, new games and all the rest")
    @app_commands.allowed_contexts(guilds=True, dms=True)
    async def play(self, interaction: Interaction) -> None:
        await self.go_home(interaction, Home())

    @handles(Home)
    async def go_home(self, interaction: Interaction, control: Home) -> None:
        client, member = interaction.client, asker(interaction)
        overview = await client.referee.homes.overview(member)
        await replace(interaction, front_card(client.faces, member, overview, control))

    @handles(Page)
    async def turn_to(self, interaction: Interaction, control: Page) -> None:
        await replace(interaction, await _page(interaction, control.name))

    @handles(Open)
    async def open(self, interaction: Interaction, control: Open) -> None:
        await replace(interaction, await _opened(interaction, control, picked_number(interaction)))


async def _page(interaction: Interaction, name: PageName) -> Card:
    referee, member = interaction.client.referee, asker(interaction)
    in_server = member.server_or_none is not None
    match name:
        case "games":
            return pages.games_card(interaction.client.faces, in_server=in_server)
        case "host":
            return host_card()
        case "rules":
            return rules_card(next(iter(RULES)))
        case "hours":
            chosen = await referee.players.preferences(member)
            return hours_card(chosen, referee.now(), in_server=in_server)
        case "record":
            tables = [
                TurnLadder(game=MAIN_GAME.name, page=0).button(tr("Ladder")),
                honours_button(),
                ForecastersPage(page=0).button(tr("Forecasters")),
            ]
            return _with_way_home(
                await record_card(interaction, None), *(tables if in_server else ())
            )
        case "campaigns":
            return pages.campaigns_card(await referee.homes.overview(member))
        case "join":
            offered = await referee.challenges.open_to(member)
            in_sight = [each for each in offered if can_see(interaction, each.place.channel)]
            return pages.join_card(in_sight, await referee.homes.overview(member))
        case "watch":
            live = await referee.spectating.listing(member, "live", 2 * MENU_SIZE, 0)
            worth_watching = [each for each in live if each.is_news]
            return pages.watch_card(worth_watching, (await referee.homes.overview(member)).others)
        case "manage":
            overview = await referee.homes.overview(member)
            most = 2 * MENU_SIZE if overview.is_referee else 0
            return pages.manage_card(
                await referee.spectating.listing(member, "live", most, 0), overview
            )


async def _opened(interaction: Interaction, control: Open, number: int) -> Card:
    referee, member = interaction.client.referee, asker(interaction)
    match control.what:
        case "challenge":
            offered = await referee.challenges.open_to(member)
            if (found := next((each for each in offered if each.id == number), None)) is None:
                raise Refusal(tr("That challenge is no longer open."))
            return _with_way_home(
                challenge.offer_card(face_of(interaction, found), found, pings=[])
            )
        case "battle":
            card = await study(interaction, partial(look_in, interaction, BattleId(number)))
            return _with_way_home(card)
        case "campaign":
            campaign = await referee.campaigns.look(member, CampaignId(number))
            may_manage = campaign.master == member.user or await referee.rulings.may_rule(member)
            return overview_card(campaign, member.user, may_manage=may_manage)
        case "managed-battle":
            return manage_battle.manage_card(
                await referee.rulings.managed(member, BattleId(number))
            )
        case "managed-campaign":
            campaign = await referee.game_master.managed(member, CampaignId(number))
            return manage_campaign.manage_card(campaign)


def _with_way_home(card: Card, *beside: Item) -> Card:
    return dataclasses.replace(card, rows=[*card.rows, [*beside, home_button()]])
