"""The log of any of a war's battles, for anybody."""

from collections.abc import Iterator
from functools import partial

from discord.ext import commands

from starduel_cogs.battles.log import log_card
from starduel_cogs.battles.naming import Style
from starduel_cogs.kit.answers import replace
from starduel_cogs.kit.card import Attachment, Card
from starduel_cogs.kit.client import Interaction, asker, study
from starduel_cogs.kit.control import CampaignNumber, Control, Item, Number, options_of
from starduel_cogs.kit.paging import PAGE, paged
from starduel_cogs.kit.router import chosen, handles, picked_number
from starduel_cogs.kit.text import bold, pages
from starduel_rules.core import endings
from starduel_rules.core.ids import WorldId
from starduel_rules.core.language import tr
from starduel_rules.core.phrases import in_series
from starduel_rules.core.pieces import SIDES
from starduel_rules.referee.campaigns.war.wars import Replay
from starduel_rules.referee.public import WarCampaign
from starduel_rules.war.state import Chapter


class ClashLog(Control):
    """As a menu, it is told the world."""

    code = "war-log"
    campaign: CampaignNumber
    round: Number
    world: Number = 0
    page: Number = 0


class WarLogsCog(commands.Cog):
    @handles(ClashLog)
    async def press(self, interaction: Interaction, control: ClashLog) -> None:
        if chosen(interaction):
            control = control.but(world=picked_number(interaction))
        await replace(interaction, await study(interaction, partial(_log, interaction, control)))


def logs_menu(campaign: WarCampaign, chapter: Chapter | None) -> list[Item]:
    if chapter is None or not chapter.front.clashes:
        return []
    atlas, labels = campaign.atlas, {}
    for clash in chapter.front.clashes:
        first, second = map(atlas.faction, clash.factions)
        sides = tr("{first} against {second}", first=first, second=second)
        labels[int(clash.world)] = f"{atlas.world(clash.world)}: {sides}"
    menu = ClashLog(campaign=campaign.id, round=chapter.before.round)
    return [menu.menu(tr("Read a battle's log"), options_of(labels, None))]


async def _log(interaction: Interaction, control: ClashLog) -> Card:
    referee, reader = interaction.client.referee, asker(interaction)
    found = await referee.wars.replay(
        reader, control.campaign, control.round, WorldId(control.world)
    )
    if not isinstance(found, Replay):
        return log_card(*await referee.spectating.log(reader, found), page=0)
    file = Attachment(f"war-{control.campaign}-log.txt", "\n\n".join(_blocks(found, str)).encode())
    text, title = pages(_blocks(found, bold), PAGE), tr("Round {round} · Log", round=control.round)
    return paged(title, text, control.page, lambda page: control.but(page=page), [file])


def _blocks(replay: Replay, style: Style) -> Iterator[str]:
    campaign, clash, atlas = replay.campaign, replay.clash, replay.campaign.atlas
    tags = {
        piece: style(f"{'AB'[side]}{place} {campaign.design_of(piece).name}")
        for side in SIDES
        for place, piece in enumerate(clash.pieces[side], 1)
    }
    sides = [
        in_series(style(atlas.faction(each)) for each in campaign.war.factions_in(pieces))
        for pieces in clash.pieces
    ]
    line_ups = (
        f"{sides[side]}: {', '.join(tags[n] for n in clash.pieces[side])}" for side in SIDES
    )
    yield "\n".join([style(atlas.world(clash.world)), *line_ups])
    views = [(step.events, campaign.rules.view(step.state, None)) for step in replay.steps]
    for turn, lines in sorted(campaign.rules.chronicle(views, list(tags.values())).items()):
        yield from pages([tr("Turn {turn}", turn=turn), *lines], PAGE, "\n")
    a, b = (in_series(tags[each] for each in pieces) for pieces in clash.pieces)
    ending = endings.in_words(replay.outcome, *sides)
    yield f"🏁 {ending or campaign.rules.verdict(replay.outcome.kind, a, b)}"
