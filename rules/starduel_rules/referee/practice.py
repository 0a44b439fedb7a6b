"""Battles against the computer."""

from collections.abc import Sequence

from starduel_rules.core.frozen import Frozen
from starduel_rules.core.ruleset import Design
from starduel_rules.referee import challenges, play
from starduel_rules.referee.desk import Asker, Subject
from starduel_rules.store import battles, servers, steps
from starduel_rules.store.battle import Battle, Place, Seat, Terms


class Practice(Subject):
    async def start(
        self, asker: Asker, terms: Terms, matches: Sequence[tuple[Design, Design, Frozen]]
    ) -> Battle:
        """For each seat a side: the player's design, the computer's, and its standing orders."""
        async with self._desk.sitting() as sitting:
            tx = sitting.tx
            await challenges.check_room(tx, asker)
            terms = terms.but(
                pace=(await servers.settings(tx, asker.server)).pace,
                lesson=len(matches) == 1
                and not await battles.has_practised(tx, asker.server, asker.user, terms.game),
            )
            place = Place(channel=asker.channel, log=asker.channel)
            battle = Battle(0, asker.server, "draft", terms, place, asker.user)
            seats, standing = [], {}
            for number, (own, enemy, computer) in enumerate(matches):
                theirs = len(matches) + number
                seats.append(Seat(number, 0, asker.user, asker.name, own))
                seats.append(Seat(theirs, 1, None, f"Computer ({terms.practice})", enemy))
                standing[theirs] = computer
            seats.sort(key=lambda seat: seat.number)
            battle = await battles.set_seats(tx, await battles.add(tx, battle, sitting.now), seats)
            for seat, computer in standing.items():
                await steps.set_standing(tx, battle, seat, computer)
            return await play.begin(sitting, battle, standing)
