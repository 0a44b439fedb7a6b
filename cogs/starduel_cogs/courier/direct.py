"""Posts to one member."""

from collections.abc import Callable

from starduel_cogs.courier.wire import Wire
from starduel_cogs.kit.card import Card
from starduel_cogs.kit.plainly import plainly
from starduel_rules.core.ids import MemberId
from starduel_rules.core.language import speaking
from starduel_rules.referee.public import Post
from starduel_rules.referee.upkeep.dispatch import Dispatch


async def send_dm(
    wire: Wire, dispatch: Dispatch, post: Post, user: MemberId, draw: Callable[[], Card | None]
) -> bool:
    """In the language and the style that they prefer. False if there was nothing to say."""
    with speaking(await dispatch.language_of(user)):
        if (card := draw()) is None:
            return False
        if await dispatch.wants_plain(user):
            card = plainly(card)
        await wire.send(await wire.dm_channel(user), card, post.nonce)
    return True
