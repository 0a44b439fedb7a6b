"""How each format of campaign looks. A tournament that is not listed here looks like a league."""

from starduel_cogs.campaigns.look import Look
from starduel_cogs.campaigns.tournament.knockout_look import KnockoutLook
from starduel_cogs.campaigns.tournament.look import TournamentLook
from starduel_cogs.campaigns.war.look import WarLook
from starduel_rules.campaign.formats.knockout import Knockout
from starduel_rules.referee.public import Campaign, Tournament, WarCampaign

_ONCE_STARTED: dict[str, type[TournamentLook]] = {Knockout.name: KnockoutLook}


def look_of(campaign: Campaign) -> Look:
    if isinstance(campaign, WarCampaign):
        return WarLook(campaign)
    own = _ONCE_STARTED.get(campaign.charter.format) if campaign.progress.round else None
    return (own or TournamentLook)(Tournament.of(campaign))
