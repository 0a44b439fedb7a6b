"""How each format of campaign looks. One that is not listed here looks like a league."""

from starduel_cogs.campaigns.looks.knockout import KnockoutLook
from starduel_cogs.campaigns.looks.look import Look
from starduel_cogs.campaigns.looks.war import WarLook, WarSignUpLook
from starduel_rules.campaign.formats.knockout import Knockout
from starduel_rules.campaign.formats.war import WarFormat
from starduel_rules.referee.public import Campaign

_BEFORE_THE_START: dict[str, type[Look]] = {WarFormat.name: WarSignUpLook}
_ONCE_STARTED: dict[str, type[Look]] = {Knockout.name: KnockoutLook, WarFormat.name: WarLook}


def look_of(campaign: Campaign) -> Look:
    looks = _ONCE_STARTED if campaign.progress.round else _BEFORE_THE_START
    return looks.get(campaign.charter.format, Look)(campaign)
