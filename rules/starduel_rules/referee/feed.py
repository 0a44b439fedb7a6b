"""The server's feed: one channel that hears of every battle."""

from starduel_rules.referee.desk import Sitting
from starduel_rules.store import servers
from starduel_rules.store.battle import Battle
from starduel_rules.store.notices import Headline, News


async def tell(sitting: Sitting, battle: Battle, news: News) -> None:
    if battle.origin.is_news and (await servers.settings(sitting.tx, battle.server)).feed:
        headline = Headline(battle=battle.id, news=news)
        await sitting.announce(battle, headline, lane=f"feed {battle.server}")
