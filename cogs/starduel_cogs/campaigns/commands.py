"""`/campaign`."""

from functools import partial
from typing import TypeVar

import discord
from discord import app_commands
from discord.app_commands import Range, Transform
from discord.ext import commands

from starduel_cogs.battles.options import (
    BAN,
    CHALLENGE_OPTIONS,
    AnyBattle,
    SquadronSize,
    usual_options,
)
from starduel_cogs.campaigns import taking_part
from starduel_cogs.campaigns.hosting import time_zone_note
from starduel_cogs.campaigns.looks import look_of
from starduel_cogs.campaigns.manage.whole import end_question
from starduel_cogs.campaigns.naming import stage, status_word
from starduel_cogs.hangar.options import DesignName, DesignOption
from starduel_cogs.kit.answers import answer, replace
from starduel_cogs.kit.card import Card
from starduel_cogs.kit.client import Interaction, asker, member_id, person, prepare, study
from starduel_cogs.kit.control import Control, Number
from starduel_cogs.kit.options import (
    GAME_CHOICES,
    AnyCampaign,
    Ban,
    Duration,
    Rating,
    choices,
    given,
)
from starduel_cogs.kit.paging import PAGE, paged
from starduel_cogs.kit.permissions import check_can_post
from starduel_cogs.kit.router import handles
from starduel_cogs.kit.text import bold, pages
from starduel_rules.campaign.formats import FORMATS
from starduel_rules.campaign.formats.war import WarFormat
from starduel_rules.core.language import number, tr, tr_count
from starduel_rules.core.pieces import Level
from starduel_rules.core.sheets import Form
from starduel_rules.games import GAMES, MAIN_GAME
from starduel_rules.referee.campaigns.lookup import labels
from starduel_rules.referee.campaigns.tournament.computer_captains import MOST_COMPUTERS
from starduel_rules.referee.public import TURNS_A_ROUND, Campaign, Limit, Terms
from starduel_rules.referee.time.availability import read_hour
from starduel_rules.war.galaxy import FEWEST_FACTIONS, MOST_FACTIONS

CommandT = TypeVar("CommandT")


class CampaignsPage(Control):
    code = "campaigns"
    page: Number


class RosterDesign(DesignOption):
    async def suggest(self, interaction: Interaction, typed: str) -> list[tuple[str, str]]:
        campaigns = interaction.client.referee.campaigns
        campaign = await campaigns.look(
            asker(interaction), interaction.namespace.campaign, "signup"
        )
        return await DesignName(campaign.charter.terms.rules, stock=True).suggest(
            interaction, typed
        )


Rostered = Transform[str, RosterDesign]


def which(command: CommandT) -> CommandT:
    # A new decorator each time, because discord.py adds a command's other descriptions to it.
    return app_commands.describe(campaign="Not needed if there is only one")(command)


@app_commands.guild_only()
class CampaignCog(
    commands.GroupCog, name="campaign", description="Series, leagues, Swiss, knockouts and wars"
):
    @app_commands.command(description="Open a campaign for sign-up in this channel")
    @app_commands.describe(
        name="Its name",
        format=". ".join(f"{each.name}: {each.hint}" for each in FORMATS.values()),
        game="Usually the Duel",
        pace=CHALLENGE_OPTIONS["pace"],
        round_length=f"The longest that a round lasts (usually {TURNS_A_ROUND} turns)",
        budget="The most that a roster's ratings may add up to",
        cap="The highest rating of any one ship or fleet (usually a third of a Duel's budget)",
        ban=BAN,
        limit=CHALLENGE_OPTIONS["limit"],
        ships="How many ships each side sends to a duel",
        carry_over="False for fresh ships every round",
        approval="True to approve each roster yourself",
        rounds="For a series, Swiss or war",
        optional_rules="Such as: gambits, attrition. Or none. Leave it out for the server's usual",
        missions="For Fleet Captain, one for each round in turn, such as: beacon, convoy, salvage",
        factions="For a war (usually 4, or one for each player up to 6)",
        level="How well the computer plays",
        daily_at="For a war of one round a day, when orders close in your time zone, such as 20:00",
        pacts="True for a war in which factions can ally, and betray",
        advice="Whether its battles have Advice (usually yes, but no with Gambits)",
    )
    @app_commands.choices(format=choices(FORMATS), game=GAME_CHOICES)
    async def create(
        self,
        interaction: Interaction,
        name: str,
        format: str,
        game: str = MAIN_GAME.name,
        pace: Duration | None = None,
        round_length: Duration | None = None,
        budget: Rating | None = None,
        cap: Rating | None = None,
        ban: Ban | None = None,
        ships: SquadronSize = 1,
        carry_over: bool = True,
        approval: bool = False,
        rounds: Range[int, 1, 32] | None = None,
        optional_rules: str = "",
        advice: bool | None = None,
        missions: str = "",
        factions: Range[int, FEWEST_FACTIONS, MOST_FACTIONS] | None = None,
        level: Level = "Commander",
        limit: Limit = "any",
        daily_at: str | None = None,
        pacts: bool = False,
    ) -> None:
        await check_can_post(interaction)
        referee, master = interaction.client.referee, asker(interaction)
        rules = GAMES[game]
        options = rules.read_options(optional_rules)
        if not optional_rules:
            in_war = rules.logistics.usual_in_war if format == WarFormat.name else ()
            options = await usual_options(interaction, rules, **dict.fromkeys(in_war, True))
        terms = Terms.checked(
            game=game,
            options=options.model_dump(),
            cap=cap,
            banned=MAIN_GAME.read_ban(ban or ""),
            limit=limit,
            seats_a_side=ships,
            **given(pace=pace, advice=advice),
        )
        charter = await referee.charters.draw_up(
            master,
            terms,
            name=name,
            format=format,
            budget=budget,
            round_length=round_length,
            rounds=rounds,
            carry_over=carry_over,
            approval=approval,
            factions=factions,
            level=level,
            missions=rules.read_missions(missions),
            daily_at=None if daily_at is None else read_hour(daily_at),
            pacts=pacts,
        )
        campaign = await referee.game_master.create(master, charter)
        lines = [
            tr("Sign-up is open. Press **Join** to play yourself, and **Start** when all are in.")
        ]
        if not (charter.budget or charter.terms.cap or approval or limit != "any"):
            lines.append(tr("Any ship may enter, as you set no `budget`, `cap` or `approval`."))
        if cap is None and charter.terms.cap:
            lines.append(
                tr(
                    "No one ship may be rated above {rating}, so that a giant cannot "
                    "beat all the rest. The `cap` option sets another limit.",
                    rating=number(charter.terms.cap),
                )
            )
        if charter.is_daily:
            lines.append(time_zone_note(campaign))
        if charter.is_daily and (pace or round_length):
            lines.append(
                tr("A daily war has no turns to wait for, so it has no `pace` or `round_length`.")
            )
        await answer(interaction, "\n".join(lines))

    @app_commands.command(description="Sign up, or change your roster")
    @app_commands.describe(
        ship="Your ship or fleet. Leave this out to pick from a menu",
        **dict.fromkeys(["second", "third", "fourth", "fifth", "sixth"], "Another ship"),
    )
    @which
    async def join(
        self,
        interaction: Interaction,
        campaign: AnyCampaign | None = None,
        ship: Rostered | None = None,
        second: Rostered | None = None,
        third: Rostered | None = None,
        fourth: Rostered | None = None,
        fifth: Rostered | None = None,
        sixth: Rostered | None = None,
    ) -> None:
        names = [name for name in (ship, second, third, fourth, fifth, sixth) if name]
        await answer(interaction, await taking_part.join(interaction, campaign, names))

    @app_commands.command(description="Withdraw from a campaign")
    @which
    async def leave(self, interaction: Interaction, campaign: AnyCampaign | None = None) -> None:
        found = await interaction.client.referee.campaigns.entry(asker(interaction), campaign)
        await answer(interaction, taking_part.leave_question(found))

    @app_commands.command(description="Your ships, their damage and your credits")
    @which
    async def roster(self, interaction: Interaction, campaign: AnyCampaign | None = None) -> None:
        await answer(interaction, await taking_part.roster_card(interaction, campaign))

    @app_commands.command(description="Secretly choose this round's ships, or move them in a war")
    @which
    async def send(self, interaction: Interaction, campaign: AnyCampaign | None = None) -> None:
        found = await interaction.client.referee.campaigns.look(asker(interaction), campaign)
        await answer(interaction, await look_of(found).send_panel(interaction))

    @app_commands.command(name="list", description="This server's campaigns")
    async def list_(self, interaction: Interaction) -> None:
        await self.turn_list_page(interaction, CampaignsPage(page=0))

    @handles(CampaignsPage)
    async def turn_list_page(self, interaction: Interaction, control: CampaignsPage) -> None:
        listed = await interaction.client.referee.campaigns.listing(asker(interaction))
        names = labels(listed)
        lines = [f"{bold(names[each])} · {status_word(status)}" for each, _, status in listed]
        text = pages(lines or [tr("None yet. Host one from `/play`.")], PAGE, "\n")
        card = paged(tr("Campaigns"), text, control.page, lambda page: CampaignsPage(page=page))
        await replace(interaction, card)

    @app_commands.command(description="The table")
    @which
    async def standings(
        self, interaction: Interaction, campaign: AnyCampaign | None = None
    ) -> None:
        await answer(
            interaction, await taking_part.table_card(interaction, campaign, "standings", 0)
        )

    @app_commands.command(description="Who is holding up what, and until when")
    @which
    async def board(self, interaction: Interaction, campaign: AnyCampaign | None = None) -> None:
        await answer(interaction, await taking_part.table_card(interaction, campaign, "board", 0))

    @app_commands.command(description="Download the standings and results")
    @app_commands.describe(format="CSV opens in a spreadsheet")
    @which
    async def export(
        self, interaction: Interaction, campaign: AnyCampaign | None = None, format: Form = "csv"
    ) -> None:
        found = await interaction.client.referee.campaigns.look(asker(interaction), campaign)
        files = await study(interaction, partial(look_of(found).files, interaction, format))
        await answer(interaction, Card(stage(found), files=files))

    @app_commands.command(description="Game master: approve a roster")
    @app_commands.describe(player="Leave this out to approve all")
    @which
    async def approve(
        self,
        interaction: Interaction,
        player: discord.User | None = None,
        campaign: AnyCampaign | None = None,
    ) -> None:
        master, who = interaction.client.referee.game_master, member_id(player) if player else None
        await _done(interaction, await master.approve(asker(interaction), campaign, who))

    @app_commands.command(description="Game master: fill places with computer captains")
    @app_commands.describe(computers="How many in all. Leave this out for enough to leave no bye")
    @which
    async def fill(
        self,
        interaction: Interaction,
        computers: Range[int, 0, MOST_COMPUTERS] | None = None,
        campaign: AnyCampaign | None = None,
    ) -> None:
        master = interaction.client.referee.game_master
        filled = await master.fill(asker(interaction), campaign, computers)
        words = f"{stage(filled)}. " + tr_count(
            "It has {count} computer captain.",
            "It has {count} computer captains.",
            len(filled.computers()),
        )
        if computers is None:
            words += " " + tr("Set `computers` for another number.")
        await answer(interaction, words)

    @app_commands.command(description="Game master: close sign-up and start round 1")
    @which
    async def start(self, interaction: Interaction, campaign: AnyCampaign | None = None) -> None:
        await taking_part.start(interaction, campaign)

    @app_commands.command(description="Game master: stop all its clocks")
    @which
    async def pause(self, interaction: Interaction, campaign: AnyCampaign | None = None) -> None:
        master = interaction.client.referee.game_master
        await _done(interaction, await master.pause(asker(interaction), campaign))

    @app_commands.command(description="Game master: restart its clocks")
    @which
    async def resume(self, interaction: Interaction, campaign: AnyCampaign | None = None) -> None:
        master = interaction.client.referee.game_master
        await _done(interaction, await master.resume(asker(interaction), campaign))

    @app_commands.command(description="Game master: give this round more time")
    @app_commands.describe(by="Such as 2 days")
    @which
    async def extend(
        self, interaction: Interaction, by: Duration, campaign: AnyCampaign | None = None
    ) -> None:
        master = interaction.client.referee.game_master
        await _done(interaction, await master.extend(asker(interaction), campaign, by))

    @app_commands.command(description="Game master: take a player out")
    @app_commands.describe(player="Their results so far stand")
    @which
    async def drop(
        self, interaction: Interaction, player: discord.User, campaign: AnyCampaign | None = None
    ) -> None:
        master = interaction.client.referee.game_master
        await _done(interaction, await master.drop(asker(interaction), campaign, member_id(player)))

    @app_commands.command(description="Game master: hand a player's place to another")
    @app_commands.describe(player="Who leaves", substitute="Who takes over")
    @which
    async def substitute(
        self,
        interaction: Interaction,
        player: discord.User,
        substitute: discord.User,
        campaign: AnyCampaign | None = None,
    ) -> None:
        master, new = interaction.client.referee.game_master, person(interaction, substitute)
        await _done(
            interaction,
            await master.substitute(asker(interaction), campaign, member_id(player), new),
        )

    @app_commands.command(description="Game master: change a result")
    @app_commands.describe(
        player="Either player",
        round="Its round",
        points="Theirs; the opponent gets the rest of 4",
        battle="In a war, if they fought several that round",
    )
    @which
    async def overrule(
        self,
        interaction: Interaction,
        player: discord.User,
        round: Range[int, 1, 64],
        points: Range[int, 0, 4],
        campaign: AnyCampaign | None = None,
        battle: AnyBattle | None = None,
    ) -> None:
        changed = await interaction.client.referee.game_master.overrule(
            asker(interaction), campaign, member_id(player), round, points, battle
        )
        standings = await prepare(interaction, partial(look_of(changed).standings_card, 0))
        await answer(interaction, standings)

    @app_commands.command(description="Game master: post in this channel from now on")
    @which
    async def move(self, interaction: Interaction, campaign: AnyCampaign | None = None) -> None:
        await check_can_post(interaction)
        master = interaction.client.referee.game_master
        await _done(interaction, await master.move(asker(interaction), campaign))

    @app_commands.command(description="Game master: end it now, on the results so far")
    @which
    async def end(self, interaction: Interaction, campaign: AnyCampaign | None = None) -> None:
        found = await interaction.client.referee.game_master.mastered(asker(interaction), campaign)
        await answer(interaction, end_question(found))


async def _done(interaction: Interaction, campaign: Campaign) -> None:
    await answer(interaction, tr("Done.") + f" {stage(campaign)}")
