"""All that a battle's cards leave out: the dice, the sheets, the terms and the proofs."""

from collections.abc import Sequence
from functools import partial
from typing import Literal

from discord.ext import commands

from starduel_cogs.battles.log import LogPage, missed_lines
from starduel_cogs.battles.manage import manage_button
from starduel_cogs.battles.naming import tags
from starduel_cogs.battles.rated import rated_reasons
from starduel_cogs.battles.terms import sheets, terms_line
from starduel_cogs.kit.answers import answer, replace
from starduel_cogs.kit.card import Card, embed
from starduel_cogs.kit.client import Interaction, asker, face_of, study
from starduel_cogs.kit.control import BattleNumber, Control, Item, Number
from starduel_cogs.kit.face import Face
from starduel_cogs.kit.paging import PAGE, page_buttons
from starduel_cogs.kit.router import handles
from starduel_cogs.kit.text import as_many_as_fit, pages
from starduel_rules.core.language import tr
from starduel_rules.referee.public import Battle, LogEntry

Part = Literal["turn", "ships"]


class Details(Control):
    code = "details"
    battle: BattleNumber
    part: Part
    page: Number = 0
    is_own: bool = False
    """Whether it is on the details themselves. Any other panel has buttons that must stay."""


class DetailsCog(commands.Cog):
    @handles(Details)
    async def press(self, interaction: Interaction, control: Details) -> None:
        card = await study(interaction, partial(_details, interaction, control))
        await (replace if control.is_own else answer)(interaction, card)


def details_button(battle: Battle, part: Part = "turn") -> Item:
    return Details(battle=battle.id, part=part).button(tr("Details"))


def seal_line(battle: Battle) -> str:
    return tr("Dice seed's SHA-256: {hash}", hash=battle.seal)


async def _details(interaction: Interaction, control: Details) -> Card:
    referee, viewer = interaction.client.referee, asker(interaction)
    battle, last = await referee.spectating.latest(viewer, control.battle)
    face, here = face_of(interaction, battle), control.but(is_own=True, page=0)
    if last is None or control.part == "ships":
        shown = pages([terms_line(face, battle.terms), *sheets(face, battle)], PAGE)
        page = min(control.page, len(shown) - 1)
        card = embed(tr("Battle {battle} · Ships and terms", battle=battle.id), shown[page])
        buttons = page_buttons(page, page + 1 < len(shown), lambda n: here.but(page=n))
        buttons += [here.but(part="turn").button(tr("Last turn"))] if last else []
    else:
        card = embed(
            tr("Battle {battle} · Last turn", battle=battle.id), *_last_turn(face, battle, last)
        )
        buttons = [here.but(part="ships").button(tr("Ships and terms"))]
    if last:
        card.set_footer(text="\n".join(_proofs(battle)))
        buttons.append(LogPage(battle=battle.id, page=0).button(tr("Whole log")))
        buttons += [manage_button(battle)] if await referee.rulings.may_rule(viewer) else []
    return Card(embed=card, rows=[buttons])


def _last_turn(face: Face, battle: Battle, last: LogEntry) -> Sequence[str]:
    lines = [*missed_lines(battle, last), *face.full_account(battle, last, tags(battle))]
    more = tr("…and more, in the whole log.")
    return as_many_as_fit(lines, 3400, more=more), rated_reasons(battle)


def _proofs(battle: Battle) -> list[str]:
    if battle.revealed_seed is None:
        return [seal_line(battle)]
    later = (
        tr("From step {step}, after a restore: {seed}", step=step, seed=seed)
        for step, seed in battle.later_seeds.items()
    )
    return [seal_line(battle), tr("Dice seed: {seed}", seed=battle.revealed_seed), *later]
