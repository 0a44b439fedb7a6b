"""A campaign's table and results as files."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pydantic_core import to_json

from starduel_cogs.kit.card import Attachment
from starduel_rules.campaign.standings import Standing
from starduel_rules.core.sheets import Form, write_csv
from starduel_rules.referee.public import Campaign, Fixture

FORMAT_VERSION = 1

_TABLE = ("place", "player", "points", "won", "drawn", "lost", "opponents_points", "status")
_RESULTS = ("round", "first", "second", "first_points", "second_points", "battle")


class Table(NamedTuple):
    columns: Sequence[str]
    rows: Sequence[Mapping[str, object]]


def export_files(campaign: Campaign, form: Form) -> list[Attachment]:
    table = [_table_row(campaign, row) for row in campaign.standings()]
    results = [_result_row(campaign, fixture) for fixture in campaign.fixtures]
    return as_files(campaign, form, Table(_TABLE, table), Table(_RESULTS, results))


def as_files(campaign: Campaign, form: Form, standings: Table, results: Table) -> list[Attachment]:
    stem = f"campaign-{campaign.id}"
    if form == "csv":
        return [
            Attachment(f"{stem}-standings.csv", write_csv(standings.rows, standings.columns)),
            Attachment(f"{stem}-results.csv", write_csv(results.rows, results.columns)),
        ]
    whole = {
        "version": FORMAT_VERSION,
        "rules": campaign.charter,
        "status": campaign.status,
        "standings": standings.rows,
        "results": results.rows,
    }
    return [Attachment(f"{stem}.json", to_json(whole, indent=1))]


def _table_row(campaign: Campaign, row: Standing) -> dict[str, object]:
    entrant = campaign.entrants[row.entrant]
    return {
        "place": row.place,
        "player": campaign.names[row.entrant],
        "points": row.points,
        "won": row.won,
        "drawn": row.drawn,
        "lost": row.lost,
        "opponents_points": row.opponents_points,
        "status": entrant.status,
    }


def _result_row(campaign: Campaign, fixture: Fixture) -> dict[str, object]:
    first_points, second_points = fixture.points or (None, None)
    return {
        "round": fixture.round,
        "first": campaign.names[fixture.first],
        "second": None if fixture.second is None else campaign.names[fixture.second],
        "first_points": first_points,
        "second_points": second_points,
        "battle": fixture.battle,
    }
