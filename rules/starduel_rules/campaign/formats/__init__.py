"""Every campaign format. A new one is a module here, and a line in `FORMATS`."""

from starduel_rules.campaign.formats import knockout, league, released, series, swiss, war
from starduel_rules.campaign.formats.format import Format

FORMATS: dict[str, Format] = {
    each.name: each
    for each in (
        series.Series(),
        league.League(),
        swiss.Swiss(),
        war.WarFormat(),
        knockout.Knockout(),
    )
}

released.keep_old_members()
