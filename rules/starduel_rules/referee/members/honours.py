"""A server's champions. They are worked out from its results, so an overruling needs no repair."""

from dataclasses import dataclass

from starduel_rules.core.ids import MemberId, ServerId
from starduel_rules.games import GAMES
from starduel_rules.referee.desk import Asker, Subject
from starduel_rules.referee.members.puzzle_calls import today_of
from starduel_rules.store import campaigns, careers, puzzles, seasons, servers
from starduel_rules.store.campaign import Campaign
from starduel_rules.store.seasons import Season, SeasonRung
from starduel_rules.store.transactions import Transaction
from starduel_rules.store.war import WarCampaign

CAMPAIGNS_A_PAGE, SEASONS_A_PAGE = 10, 4


@dataclass(frozen=True)
class SeasonTitle:
    season: Season
    game: str
    champion: SeasonRung


@dataclass(frozen=True)
class Hall:
    """One page of it, newest first."""

    campaigns: list[Campaign]
    seasons: list[SeasonTitle]
    has_more: bool


@dataclass(frozen=True)
class Laurels:
    """One member's."""

    campaigns: list[Campaign]
    seasons: list[SeasonTitle]
    rivals_beaten: list[str]
    streak: int
    wars: int
    """Those that they have played in with others. A daily war adds no battle to a record."""


class Honours(Subject):
    """Both read a great deal, so make a study of them."""

    async def hall(self, asker: Asker, page: int) -> Hall:
        async with self._desk.reading() as tx:
            over = await campaigns.finished(
                tx, asker.server, CAMPAIGNS_A_PAGE + 1, CAMPAIGNS_A_PAGE * page
            )
            titles = (await _season_titles(tx, asker.server, self._desk.now()))[
                SEASONS_A_PAGE * page :
            ]
        has_more = len(over) > CAMPAIGNS_A_PAGE or len(titles) > SEASONS_A_PAGE
        return Hall(over[:CAMPAIGNS_A_PAGE], titles[:SEASONS_A_PAGE], has_more)

    async def of(self, asker: Asker, member: MemberId) -> Laurels:
        """Their titles are this server's. The rest is theirs wherever they played."""
        server, now = asker.home, self._desk.now()
        async with self._desk.reading() as tx:
            entered = await campaigns.entered_by(tx, server, member, unfinished=False)
            won = [
                each
                for each in entered
                if each.entrant_of(member) in each.winners() and not each.charter.solo
            ]
            return Laurels(
                sorted(won, key=lambda each: -each.id),
                [
                    each
                    for each in await _season_titles(tx, server, now)
                    if each.champion.player == member
                ],
                await careers.rivals_beaten(tx, member),
                await puzzles.streak(tx, member, await today_of(tx, server, member, now)),
                sum(_is_a_war_with_others(each) for each in entered),
            )


def _is_a_war_with_others(campaign: Campaign) -> bool:
    is_begun = isinstance(campaign, WarCampaign) and campaign.started is not None
    return is_begun and not campaign.charter.solo


async def _season_titles(tx: Transaction, server: ServerId, now: int) -> list[SeasonTitle]:
    """Of those that are over, and ended while the server still had seasons."""
    until = (await servers.settings(tx, server)).seasons_off_since or now
    return [
        SeasonTitle(season, game, champion)
        for season in await seasons.before(tx, server, Season.at(until))
        for game in GAMES
        for champion in await seasons.leaders(tx, server, season, game, 1)
    ]
