"""A war's scores and battles as files."""

from collections.abc import Sequence

from starduel_cogs.campaigns.export import Table, as_files
from starduel_cogs.kit.card import Attachment
from starduel_rules.core.sheets import Form
from starduel_rules.referee.public import WarCampaign
from starduel_rules.war.state import Chapter, Clash

_STANDINGS = ("faction", "players", "points")
_BATTLES = ("round", "world", "first", "second", "first_points", "second_points", "battle")


def table_files(campaign: WarCampaign, chapters: Sequence[Chapter], form: Form) -> list[Attachment]:
    standings = [
        {
            "faction": campaign.atlas.faction(faction),
            "players": ", ".join(campaign.names[e.number] for e in campaign.players_of(faction)),
            "points": points,
        }
        for faction, points in campaign.ranking().items()
    ]
    results = [
        _battle_row(campaign, chapter, clash)
        for chapter in chapters
        for clash in chapter.front.clashes
        if clash.world in chapter.results
    ]
    return as_files(campaign, form, Table(_STANDINGS, standings), Table(_BATTLES, results))


def _battle_row(campaign: WarCampaign, chapter: Chapter, clash: Clash) -> dict[str, object]:
    """A battle between computers has no fixture. Any other's may have been overruled."""
    fixture = campaign.fixture_at(clash.world, chapter.before.round)
    points = (fixture and fixture.points) or chapter.results[clash.world].outcome.points
    return {
        "round": chapter.before.round,
        "world": campaign.atlas.world(clash.world),
        "first": campaign.atlas.faction(clash.factions[0]),
        "second": campaign.atlas.faction(clash.factions[1]),
        "first_points": points[0],
        "second_points": points[1],
        "battle": fixture.battle if fixture else None,
    }
