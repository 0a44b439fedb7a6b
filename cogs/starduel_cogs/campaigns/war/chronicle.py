"""How a war ended. It draws pictures, so call it off the event loop."""

from collections.abc import Sequence

from starduel_cogs.campaigns.tables import table_button
from starduel_cogs.campaigns.war.dispatch import told
from starduel_cogs.campaigns.war.naming import (
    faction_name,
    score_lines,
    ship_and_commander,
    ship_name,
    world_name,
)
from starduel_cogs.campaigns.war.pictures import history_picture
from starduel_cogs.campaigns.war.story import History
from starduel_cogs.kit.card import GOLD, Card, embed
from starduel_cogs.kit.text import bold, counted, in_series
from starduel_rules.core.ids import FactionId
from starduel_rules.referee.public import WarCampaign
from starduel_rules.war import annals
from starduel_rules.war.state import Chapter

_LONGEST_STORY = 1300


def chronicle_card(history: History) -> Card:
    campaign, chapters, _ = history
    fought, ranking = [each for each in chapters if each.after], campaign.ranking()
    best = max(ranking.values())
    winners = [faction for faction, points in ranking.items() if points == best]
    if not fought:
        return Card(
            embed=embed("Chronicle", bold(campaign.charter.name), "It ended with no round scored.")
        )
    names = in_series(faction_name(campaign, each) for each in winners)
    title = f"🏆 **{names}**, on {counted(best, 'point')}."
    shown = embed(
        "Chronicle",
        f"{bold(campaign.charter.name)}\n{title}",
        "" if campaign.war.is_over else f"It was ended early, after round {len(fought)}.",
        "\n".join(score_lines(campaign, campaign.war)),
        told(history, len(fought)),
        _turning_point(campaign, fought, winners[0]) if len(winners) == 1 else "",
        "\n".join(_honours(campaign, fought)),
        colour=GOLD,
    )
    shown.set_footer(text="/campaign export gives its record, which starduel verify replays.")
    picture = history_picture(campaign, fought)
    return Card(embed=shown, rows=[[table_button(campaign, "board")]]).showing(picture)


def _turning_point(campaign: WarCampaign, chapters: Sequence[Chapter], winner: FactionId) -> str:
    chapter = annals.turning_point(chapters, winner)
    gained = [world_name(campaign, world) for world in chapter.taken_by(winner)]
    how = f", by taking {' and '.join(gained)}" if gained else ""
    ahead = f"{faction_name(campaign, winner)} went ahead for good{how}"
    return f"**The turning point** was round {chapter.before.round}, when {ahead}."


def _honours(campaign: WarCampaign, chapters: Sequence[Chapter]) -> list[str]:
    pieces, lines = campaign.war.pieces, []
    best = max(campaign.war.piece_ids, key=lambda n: (pieces[n].victories, -pieces[n].battles))
    if pieces[best].victories > 1:
        record = f"{pieces[best].victories} of {counted(pieces[best].battles, 'battle')}"
        lines.append(f"🎖️ {ship_and_commander(campaign, best)} won {record}.")
    unluckiest = max(campaign.war.piece_ids, key=lambda n: pieces[n].times_lost)
    if (times := pieces[unluckiest].times_lost) > 1:
        lines.append(f"🔧 {ship_name(campaign, unluckiest)} was lost {times} times.")
    for world, battles in annals.battles_by_world(chapters).most_common(1):
        if battles > 1:
            lines.append(f"🔥 {world_name(campaign, world)} saw {counted(battles, 'battle')}.")
    return lines
