"""Onlookers' predictions: the panel, what the result says of the crowd, and the table."""

from collections.abc import Sequence
from typing import Literal

import discord
from discord import app_commands
from discord.ext import commands
from pydantic import Field

from starduel_cogs.battles.naming import side_name, with_captain
from starduel_cogs.battles.options import WHICH_BATTLE, AnyBattle
from starduel_cogs.kit.answers import answer, replace
from starduel_cogs.kit.card import Card, embed
from starduel_cogs.kit.client import Interaction, asker
from starduel_cogs.kit.control import BattleNumber, Control, Item, SideNumber
from starduel_cogs.kit.home import home_button
from starduel_cogs.kit.links import go_to
from starduel_cogs.kit.paging import page_buttons
from starduel_cogs.kit.router import handles
from starduel_cogs.kit.text import counted, plain, shortened, signed
from starduel_rules.core.names import told_apart
from starduel_rules.core.pieces import SIDES, Outcome, Side
from starduel_rules.referee.members.predictions import FORECASTERS_A_PAGE, PredictionView, is_open
from starduel_rules.referee.public import STAKE, Battle, Forecaster, Placing, Prediction

_NAMES_SHOWN = 8
_SIDES: dict[str, Side] = {"a": 0, "b": 1}


class Predict(Control):
    code = "predict"
    battle: BattleNumber


class Back(Control):
    code = "back"
    battle: BattleNumber
    side: SideNumber


class ForecastersPage(Control):
    code = "forecasters"
    page: int = Field(ge=0, le=10**6)


class PredictionsCog(commands.Cog):
    @app_commands.command(description="Back a side in a battle that has just begun")
    @app_commands.guild_only()
    @app_commands.describe(
        side="A is named first. Leave this out to see the odds first", battle=WHICH_BATTLE
    )
    async def predict(
        self,
        interaction: Interaction,
        side: Literal["a", "b"] | None = None,
        battle: AnyBattle | None = None,
    ) -> None:
        predictions = interaction.client.referee.predictions
        if side is None:
            view = await predictions.look(asker(interaction), battle)
        else:
            view = await predictions.call(asker(interaction), battle, _SIDES[side])
        await answer(interaction, _panel(view))

    @handles(Predict)
    async def open_panel(self, interaction: Interaction, control: Predict) -> None:
        view = await interaction.client.referee.predictions.look(asker(interaction), control.battle)
        await answer(interaction, _panel(view))

    @handles(Back)
    async def back(self, interaction: Interaction, control: Back) -> None:
        predictions = interaction.client.referee.predictions
        view = await predictions.call(asker(interaction), control.battle, control.side)
        await replace(interaction, _panel(view))

    @app_commands.command(description="This server's best forecasters")
    @app_commands.guild_only()
    async def predictions(self, interaction: Interaction) -> None:
        await self.turn_page(interaction, ForecastersPage(page=0))

    @handles(ForecastersPage)
    async def turn_page(self, interaction: Interaction, control: ForecastersPage) -> None:
        predictions = interaction.client.referee.predictions
        top, own = await predictions.table(asker(interaction), control.page)
        await replace(interaction, _table_card(top, own, control.page))


def predict_button(battle: Battle) -> list[Item]:
    """None, once predictions have closed."""
    if not is_open(battle):
        return []
    return [Predict(battle=battle.id).button("Predict", discord.ButtonStyle.primary)]


def crowd_line(battle: Battle, crowd: Sequence[Prediction]) -> str:
    """For a finished battle. Nothing, if nobody predicted it."""
    if not (crowd := [each for each in crowd if not battle.has_had_a_hand(each.member)]):
        return ""
    backers = [sum(each.side == side for each in crowd) for side in SIDES]
    return f"🔮 {_backing(battle, backers)} {_who_called_it(battle, crowd)}"


def _backing(battle: Battle, backers: Sequence[int]) -> str:
    sides = (f"{backers[side]:,} for {side_name(battle, side)}" for side in SIDES)
    return f"The crowd was {' and '.join(sides)}."


def _who_called_it(battle: Battle, crowd: Sequence[Prediction]) -> str:
    assert battle.outcome is not None
    scored = [each for each in crowd if each.score is not None]
    if not scored:
        return _why_none_scores(battle.outcome)
    right = [each for each in scored if each.side == battle.outcome.winner]
    if not right:
        return f"Nobody called it, so each loses {scored[0].chance}."
    names = ", ".join(plain(each.name) for each in right[:_NAMES_SHOWN])
    if len(right) > _NAMES_SHOWN:
        names += f" and {len(right) - _NAMES_SHOWN:,} more"
    gain = STAKE - right[0].chance
    rest = f" The rest lose {gain}." if len(right) < len(scored) else ""
    return f"{names} called it, for **{signed(gain)}**.{rest}"


def _why_none_scores(outcome: Outcome) -> str:
    if outcome.winner is not None:
        return "No prediction scores, as a referee or a game master decided it."
    if outcome.is_scored:
        return "No prediction scores, as it was a draw."
    return "No prediction scores, as it had no result."


def _panel(view: PredictionView) -> Card:
    return _open_panel(view, view.chances) if view.chances else _closed_panel(view)


def _open_panel(view: PredictionView, chances: tuple[int, int]) -> Card:
    battle = view.battle
    lead = "Who will win? You can change your mind until the first orders are played."
    if view.backed is not None:
        lead = f"You back {side_name(battle, view.backed)}. The result card will say how you did."
    offers = [
        f"**{'AB'[side]}** · {with_captain(battle, side)}\n"
        f"Chance {chances[side]}%, so **{signed(STAKE - chances[side])}** if right and "
        f"{signed(-chances[side])} if wrong. {counted(view.backers[side], 'backer')} so far."
        for side in SIDES
    ]
    shown = embed(f"Battle {battle.id} · Predict", *offers)
    shown.set_footer(text="A draw scores nothing, so the chances leave draws out.")
    buttons = [
        Back(battle=battle.id, side=side).button(
            shortened(f"Back {'AB'[side]}: {side_name(battle, side, str)}", 80),
            discord.ButtonStyle.success if side == view.backed else discord.ButtonStyle.secondary,
        )
        for side in SIDES
    ]
    return Card(lead, shown, [buttons])


def _closed_panel(view: PredictionView) -> Card:
    battle = view.battle
    words = f"Predictions on battle {battle.id} have closed, so nothing changed."
    if view.backed is not None:
        words += f" You backed {side_name(battle, view.backed)}."
    if any(view.backers):
        words += f"\n{_backing(battle, view.backers)}"
    return Card(words, rows=[go_to(battle)])


def _table_card(top: Sequence[Placing], own: Forecaster | None, page: int) -> Card:
    """Takes one more than it shows, to know whether there is a next page."""
    forecasters = [each.forecaster for each in top]
    names = told_apart({each.member: (each.member, each.name) for each in forecasters})
    lines = [
        f"`{each.place:>2}` {plain(names[each.forecaster.member])} {_score(each.forecaster)}"
        for each in top[:FORECASTERS_A_PAGE]
    ]
    shown = embed(
        "Forecasters",
        "\n".join(lines) or "Nobody has scored yet. Press **Predict** when a battle begins.",
        f"You: {_score(own)}" if own and own.hits + own.misses else "",
    )
    shown.set_footer(
        text="A right call gains more, the longer its odds. Always backing a battle's favourite "
        "gains nothing on average."
    )
    more = len(top) > FORECASTERS_A_PAGE
    turning = page_buttons(page, more, lambda n: ForecastersPage(page=n))
    return Card(embed=shown, rows=[[*turning, home_button()]])


def _score(forecaster: Forecaster) -> str:
    calls = forecaster.hits + forecaster.misses
    return f"**{signed(forecaster.score)}** ({forecaster.hits} of {calls} right)"
