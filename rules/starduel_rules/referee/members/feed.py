"""The server's feed: one channel that hears of every battle, and may get a digest."""

from dataclasses import replace

from starduel_rules.core.ids import ServerId
from starduel_rules.referee.desk import Sitting
from starduel_rules.store import battle_search, chores, servers
from starduel_rules.store.battle import Battle
from starduel_rules.store.chores import Chore
from starduel_rules.store.notices import Digest, Headline, News


async def tell(sitting: Sitting, battle: Battle, news: News) -> None:
    if battle.is_news and (await servers.settings(sitting.tx, battle.server)).feed:
        await sitting.tell_feed(battle.server, Headline(battle=battle.id, news=news))


async def plan_digest(
    sitting: Sitting, server: ServerId, period: int, old_period: int | None
) -> None:
    """An old period is cut short, and its digest is posted now."""
    if old_period and (old := await chores.find(sitting.tx, "digest", server)):
        await _post_any_news(sitting, server, old.due_at - old_period, sitting.now)
    await sitting.set_chore(Chore("digest", server, server, sitting.now + period))


async def post_digest(sitting: Sitting, chore: Chore) -> None:
    """After an outage, one digest covers all that were missed."""
    settings = await servers.settings(sitting.tx, chore.server)
    if not (period := settings.digest):
        return
    until = sitting.now - (sitting.now - chore.due_at) % period
    if settings.feed:
        await _post_any_news(sitting, chore.server, chore.due_at - period, until)
    await sitting.set_chore(replace(chore, due_at=until + period))


async def _post_any_news(sitting: Sitting, server: ServerId, since: int, until: int) -> None:
    if await battle_search.any_news(sitting.tx, server, since, until):
        await sitting.tell_feed(server, Digest(since=since, until=until))
