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
from starduel_cogs.kit.text import plain, signed
from starduel_rules.core.language import number, tr, tr_count
from starduel_rules.core.names import told_apart
from starduel_rules.core.phrases import percentage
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
    return [Predict(battle=battle.id).button(tr("Predict"), discord.ButtonStyle.primary)]


def crowd_line(battle: Battle, crowd: Sequence[Prediction]) -> str:
    """For a finished battle. Nothing, if nobody predicted it."""
    if not (crowd := [each for each in crowd if not battle.has_had_a_hand(each.member)]):
        return ""
    backers = [sum(each.side == side for each in crowd) for side in SIDES]
    return f"🔮 {_backing(battle, backers)} {_who_called_it(battle, crowd)}"


def _backing(battle: Battle, backers: Sequence[int]) -> str:
    return tr(
        "The crowd was {first_backers} for {first} and {second_backers} for {second}.",
        first_backers=number(backers[0]),
        first=side_name(battle, 0),
        second_backers=number(backers[1]),
        second=side_name(battle, 1),
    )


def _who_called_it(battle: Battle, crowd: Sequence[Prediction]) -> str:
    assert battle.outcome is not None
    scored = [each for each in crowd if each.score is not None]
    if not scored:
        return _why_none_scores(battle.outcome)
    right = [each for each in scored if each.side == battle.outcome.winner]
    if not right:
        return tr("Nobody called it, so each loses {points}.", points=scored[0].chance)
    names = ", ".join(plain(each.name) for each in right[:_NAMES_SHOWN])
    gain = STAKE - right[0].chance
    if len(right) > _NAMES_SHOWN:
        words = tr_count(
            "{names} and {count} more called it, for **{points}**.",
            "{names} and {count} more called it, for **{points}**.",
            len(right) - _NAMES_SHOWN,
            names=names,
            points=signed(gain),
        )
    else:
        # Translators: they predicted the winner. The form goes by how many names there are.
        words = tr_count(
            "{names} called it, for **{points}**.",
            "{names} called it, for **{points}**.",
            len(right),
            names=names,
            points=signed(gain),
        )
    if len(right) < len(scored):
        words += " " + tr("The rest lose {points}.", points=gain)
    return words


def _why_none_scores(outcome: Outcome) -> str:
    if outcome.winner is not None:
        return tr("No prediction scores, as a referee or a game master decided it.")
    if outcome.is_scored:
        return tr("No prediction scores, as it was a draw.")
    return tr("No prediction scores, as it had no result.")


def _panel(view: PredictionView) -> Card:
    return _open_panel(view, view.chances) if view.chances else _closed_panel(view)


def _open_panel(view: PredictionView, chances: tuple[int, int]) -> Card:
    battle = view.battle
    lead = tr("Who will win? You can change your mind until the first orders are played.")
    if view.backed is not None:
        lead = tr(
            "You back {side}. The result card will say how you did.",
            side=side_name(battle, view.backed),
        )
    offers = [_offer(view, side, chances[side]) for side in SIDES]
    shown = embed(tr("Battle {battle} · Predict", battle=battle.id), *offers)
    shown.set_footer(text=tr("A draw scores nothing, so the chances leave draws out."))
    buttons = [
        Back(battle=battle.id, side=side).button(
            _back_label(battle, side),
            discord.ButtonStyle.success if side == view.backed else discord.ButtonStyle.secondary,
        )
        for side in SIDES
    ]
    return Card(lead, shown, [buttons])


def _offer(view: PredictionView, side: Side, chance: int) -> str:
    odds = tr(
        "Chance {chance}, so **{gain}** if right and {loss} if wrong.",
        chance=percentage(chance / 100),
        gain=signed(STAKE - chance),
        loss=signed(-chance),
    )
    backers = tr_count("{count} backer so far.", "{count} backers so far.", view.backers[side])
    return f"**{'AB'[side]}** · {with_captain(view.battle, side)}\n{odds} {backers}"


def _back_label(battle: Battle, side: Side) -> str:
    # Translators: a button, to predict that side A or B will win.
    return tr("Back {letter}: {side}", letter="AB"[side], side=side_name(battle, side, str))


def _closed_panel(view: PredictionView) -> Card:
    battle = view.battle
    words = tr("Predictions on battle {battle} have closed, so nothing changed.", battle=battle.id)
    if view.backed is not None:
        words += " " + tr("You backed {side}.", side=side_name(battle, view.backed))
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
        tr("Forecasters"),
        "\n".join(lines) or tr("Nobody has scored yet. Press **Predict** when a battle begins."),
        tr("You: {score}", score=_score(own)) if own and own.hits + own.misses else "",
    )
    shown.set_footer(
        text=tr(
            "A right call gains more, the longer its odds. Always backing a battle's favourite "
            "gains nothing on average."
        )
    )
    more = len(top) > FORECASTERS_A_PAGE
    turning = page_buttons(page, more, lambda n: ForecastersPage(page=n))
    return Card(embed=shown, rows=[[*turning, home_button()]])


def _score(forecaster: Forecaster) -> str:
    calls = forecaster.hits + forecaster.misses
    record = tr("{hits} of {predictions} right", hits=forecaster.hits, predictions=calls)
    return f"**{signed(forecaster.score)}** ({record})"
