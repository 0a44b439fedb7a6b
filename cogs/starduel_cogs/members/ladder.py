"""`/ladder`."""

from discord import app_commands
from discord.ext import commands
from pydantic import Field

from starduel_cogs.hangar.wording import wording
from starduel_cogs.kit.answers import replace
from starduel_cogs.kit.card import Card, embed
from starduel_cogs.kit.client import Interaction, asker
from starduel_cogs.kit.control import Control, GameName
from starduel_cogs.kit.home import home_button
from starduel_cogs.kit.options import GAME_CHOICES
from starduel_cogs.kit.paging import page_buttons
from starduel_cogs.kit.router import handles
from starduel_cogs.kit.text import bold, plain, soon
from starduel_rules.core.language import number, tr
from starduel_rules.core.names import told_apart
from starduel_rules.games import GAMES, MAIN_GAME
from starduel_rules.referee.members.ladder import IDLE_DAYS, RUNGS_A_PAGE, LadderPage
from starduel_rules.referee.public import BATTLES_FOR_A_TITLE, Rung


class TurnLadder(Control):
    code = "ladder"
    game: GameName
    page: int = Field(ge=0, le=10**6)


class LadderCog(commands.Cog):
    @app_commands.command(description="This server's best captains and ships")
    @app_commands.guild_only()
    @app_commands.describe(game="Usually the Duel")
    @app_commands.choices(game=GAME_CHOICES)
    async def ladder(self, interaction: Interaction, game: str = MAIN_GAME.name) -> None:
        await self.turn_page(interaction, TurnLadder(game=game, page=0))

    @handles(TurnLadder)
    async def turn_page(self, interaction: Interaction, control: TurnLadder) -> None:
        ladder = interaction.client.referee.ladder
        found = await ladder.page(asker(interaction), control.game, control.page)
        await replace(interaction, ladder_card(found, control))


def ladder_card(found: LadderPage, at: TurnLadder) -> Card:
    rules = GAMES[at.game]
    names = told_apart({r.player: (r.player, r.name) for r in (*found.designs, *found.captains)})
    captains = [
        f"`{place:>2}` {plain(names[rung.player])} **{number(rung.rating)}** {_record(rung)}"
        for place, rung in enumerate(found.captains[:RUNGS_A_PAGE], RUNGS_A_PAGE * at.page + 1)
    ]
    designs = [
        f"{bold(rung.design)} · {plain(names[rung.player])} {_record(rung)}"
        for rung in found.designs
    ]
    if designs:
        designs.insert(0, f"**{wording(rules).most_wins}**")
    own = sorted(found.own.values(), key=lambda rung: (bool(rung.design), -rung.won))[:6]
    mine = [f"{_own_name(rung)} {_record(rung)}" for rung in own]
    shown = embed(
        tr("Ladder") + " · " + tr(rules.title),
        "\n".join(captains)
        or tr("No rated battle has been fought lately. Start one from `/play`."),
        _season_lines(found) if at.page == 0 else "",
        "\n".join(designs),
        "\n".join(mine),
        tr(
            "You are left out, having not played for {days} days. Your rating is kept.",
            days=IDLE_DAYS,
        )
        if mine and found.is_idle
        else "",
    )
    if captains or mine:
        key = tr(
            "Won–drawn–lost. Ratings go by points scored against points expected, in fair fights."
        )
        shown.set_footer(text=key)
    more = len(found.captains) > RUNGS_A_PAGE
    turning = page_buttons(at.page, more, lambda page: at.but(page=page))
    return Card(embed=shown, rows=[[*turning, home_button()]])


def _season_lines(found: LadderPage) -> str:
    if found.season is None:
        return ""
    leaders = ", ".join(
        f"{plain(each.name)} **{number(each.skill.rating)}**" for each in found.leaders
    )
    nobody = tr("Anybody with {battles} rated battles can win it.", battles=BATTLES_FOR_A_TITLE)
    # Translators: {when} is such as "in 2 months".
    heading = tr(
        "**This season** ends {when}. It has its own ratings.", when=soon(found.season.ends_at)
    )
    return f"{heading}\n{leaders or nobody}"


def _own_name(rung: Rung) -> str:
    return plain(rung.design) or tr("**You: {rating}**", rating=number(rung.rating))


def _record(rung: Rung) -> str:
    return f"({rung.won}–{rung.drawn}–{rung.lost})"
