"""The worth of a battle that is about to begin. That takes too long to find in a transaction.

So a use case asks for it, and if it is not yet known the transaction is undone, the battle is
weighed off the event loop, and the use case is run again.
"""

import asyncio
from weakref import WeakValueDictionary

from pydantic_core import to_json

from starduel_rules.core.ids import ServerId
from starduel_rules.store.battle import Battle

_REMEMBERED = 512


class Unweighed(Exception):
    def __init__(self, battle: Battle) -> None:
        self.battle = battle


class Scales:
    def __init__(self) -> None:
        self._known: dict[bytes, float] = {}
        self._in_use = asyncio.Lock()
        self._queues: WeakValueDictionary[ServerId, asyncio.Lock] = WeakValueDictionary()

    def worth(self, battle: Battle) -> float:
        """Side A's expected points, with the seats and terms that it now has."""
        if (known := self._known.get(_key(battle))) is None:
            raise Unweighed(battle)
        return known

    async def weigh(self, battle: Battle) -> None:
        """However many battles a server is starting, it has one place in the queue."""
        key, entries = _key(battle), [(seat.side, seat.design) for seat in battle.seats]
        async with self._queues.setdefault(battle.server, asyncio.Lock()), self._in_use:
            if key not in self._known:
                worth = await asyncio.to_thread(
                    battle.rules.worth, entries, battle.options, battle.terms.damage
                )
                self._known[key] = round(worth, 3)
            if len(self._known) > _REMEMBERED:
                del self._known[next(iter(self._known))]


def _key(battle: Battle) -> bytes:
    designs = [(seat.side, seat.design.model_dump(exclude={"name"})) for seat in battle.seats]
    return to_json([battle.terms.game, battle.terms.options, battle.terms.damage, designs])
