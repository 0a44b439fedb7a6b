"""How a campaign is run. A tournament pairs its entrants, and a war lets their moves decide."""

from starduel_rules.referee.campaigns.runner import Runner
from starduel_rules.referee.campaigns.tournament import rounds as tournament_rounds
from starduel_rules.referee.campaigns.tournament.runner import TournamentRunner
from starduel_rules.referee.campaigns.war import commanders
from starduel_rules.referee.campaigns.war import rounds as war_rounds
from starduel_rules.referee.campaigns.war.runner import WarRunner
from starduel_rules.referee.desk import RetriedSitting, Sitting
from starduel_rules.store.campaign import Campaign
from starduel_rules.store.tournament import Tournament
from starduel_rules.store.war import WarCampaign


def runner_of(sitting: Sitting, campaign: Campaign) -> Runner[Campaign]:
    if isinstance(campaign, WarCampaign):
        return WarRunner(sitting, campaign)
    return TournamentRunner(sitting, Tournament.of(campaign))


async def move_on(sitting: RetriedSitting, campaign: Campaign) -> None:
    """Does the next thing that is due. It alone may begin a battle, and so need slow work."""
    if campaign.status not in {"running", "paused"}:
        return
    if isinstance(campaign, WarCampaign):
        await commanders.give_commands(sitting, campaign)
        await war_rounds.move_on(sitting, campaign)
    else:
        await tournament_rounds.move_on(sitting, Tournament.of(campaign))
