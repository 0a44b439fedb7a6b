"""The form that any campaign's table and results take as files."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pydantic_core import to_json

from starduel_cogs.kit.card import Attachment
from starduel_rules.core.sheets import Form, write_csv
from starduel_rules.referee.public import Campaign

FORMAT_VERSION = 1


class Table(NamedTuple):
    columns: Sequence[str]
    rows: Sequence[Mapping[str, object]]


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
