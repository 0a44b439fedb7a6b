"""A tournament's table and results as files."""

from starduel_cogs.campaigns.export import Table, as_files
from starduel_cogs.kit.card import Attachment
from starduel_rules.campaign.standings import Standing
from starduel_rules.core.sheets import Form
from starduel_rules.referee.public import Fixture, Tournament

_TABLE = ("place", "player", "points", "won", "drawn", "lost", "opponents_points", "status")
_RESULTS = ("round", "first", "second", "first_points", "second_points", "battle")


def table_files(campaign: Tournament, form: Form) -> list[Attachment]:
    table = [_table_row(campaign, row) for row in campaign.standings()]
    results = [_result_row(campaign, fixture) for fixture in campaign.fixtures]
    return as_files(campaign, form, Table(_TABLE, table), Table(_RESULTS, results))


def _table_row(campaign: Tournament, row: Standing) -> dict[str, object]:
    entrant = campaign.entrants[row.entrant]
    return {
        "place": row.place,
        "player": campaign.names[row.entrant],
        "points": row.points,
        "won": row.won,
        "drawn": row.drawn,
        "lost": row.lost,
        "opponents_points": row.opponents_points,
        "status": "out" if row.is_out and not row.has_left else entrant.status,
    }


def _result_row(campaign: Tournament, fixture: Fixture) -> dict[str, object]:
    first_points, second_points = fixture.points or (None, None)
    return {
        "round": fixture.round,
        "first": campaign.names[fixture.first],
        "second": None if fixture.second is None else campaign.names[fixture.second],
        "first_points": first_points,
        "second_points": second_points,
        "battle": fixture.battle,
    }
