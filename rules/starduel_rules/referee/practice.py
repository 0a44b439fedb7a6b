"""Battles against the computer."""

from collections.abc import Sequence
from secrets import token_hex

from starduel_rules.core.dice import SeededDice
from starduel_rules.core.frozen import Frozen
from starduel_rules.core.pieces import Design, Level
from starduel_rules.core.ruleset import Game
from starduel_rules.referee import challenges, play
from starduel_rules.referee.desk import Asker, Subject
from starduel_rules.store import battles, servers, steps
from starduel_rules.store.battle import Battle, Seat, Terms

Match = tuple[Design, Design, Frozen]
"""For one seat a side: the player's design, the computer's, and the computer's standing orders."""


class Practice(Subject):
    async def start(self, asker: Asker, terms: Terms, matches: Sequence[Match]) -> Battle:
        async with self._desk.sitting() as sitting:
            tx, server = sitting.tx, asker.server
            await challenges.check_room(tx, asker)
            is_first = not await battles.has_practised(tx, server, asker.user, terms.game)
            pace = (await servers.settings(tx, server)).pace
            terms = terms.but(pace=pace, lesson=is_first and len(matches) == 1)
            battle = await battles.add(
                tx, server, asker.channel, terms, sitting.now, challenger=asker.user
            )
            seats: list[Seat] = []
            standing: dict[int, Frozen] = {}
            for own, _, _ in matches:
                seats.append(Seat(len(seats), 0, asker.user, asker.name, own))
            # The computer may fly a mirror of the player's design, which has its name.
            computer = f"Computer ({terms.practice})"
            for _, enemy, orders in matches:
                standing[len(seats)] = orders
                seats.append(Seat(len(seats), 1, None, computer, enemy, asker.user))
            battle = await battles.set_seats(tx, battle, seats)
            for seat, orders in standing.items():
                await steps.set_standing(tx, battle, seat, orders)
            return await play.begin(sitting, battle, standing)


def arrange(rules: Game, own: Design | None, level: Level, seats: int) -> tuple[Terms, list[Match]]:
    """What `Practice.start` needs for a fair fight. It is slow, so ask the analyst for it."""
    rules.check_seats(seats)
    options = rules.options_type().model_dump()
    terms = Terms(game=rules.name, options=options, seats_a_side=seats, practice=level)
    return terms, rules.practice_matches(own, level, seats, SeededDice(token_hex(8), 0))
