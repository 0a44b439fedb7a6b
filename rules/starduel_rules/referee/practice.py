"""Battles against the computer."""

from starduel_rules.core.frozen import Frozen
from starduel_rules.core.ruleset import Design
from starduel_rules.referee import challenges, play
from starduel_rules.referee.desk import Asker, Subject
from starduel_rules.store import battles, servers, steps
from starduel_rules.store.battle import Battle, Place, Seat, Terms


class Practice(Subject):
    async def start(
        self, asker: Asker, terms: Terms, own: Design, enemy: Design, computer: Frozen
    ) -> Battle:
        """`computer` is the standing orders that fly the enemy."""
        async with self._desk.sitting() as sitting:
            tx = sitting.tx
            await challenges.check_room(tx, asker)
            terms = terms.but(
                pace=(await servers.settings(tx, asker.server)).pace,
                lesson=not await battles.has_practised(tx, asker.server, asker.user, terms.game),
            )
            place = Place(channel=asker.channel, log=asker.channel)
            battle = Battle(0, asker.server, "draft", terms, place, asker.user)
            seats = [
                Seat(0, 0, asker.user, asker.name, own),
                Seat(1, 1, None, f"Computer ({terms.practice})", enemy),
            ]
            battle = await battles.set_seats(tx, await battles.add(tx, battle, sitting.now), seats)
            await steps.set_standing(tx, battle, 1, computer)
            return await play.begin(sitting, battle, {1: computer})
