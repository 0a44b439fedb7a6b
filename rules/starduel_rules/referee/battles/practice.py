"""Battles against the computer."""

from collections.abc import Sequence
from secrets import token_hex

from starduel_rules.core.dice import SeededDice
from starduel_rules.core.frozen import Frozen
from starduel_rules.core.ids import BattleId
from starduel_rules.core.pieces import Design, Level
from starduel_rules.core.ruleset import Game
from starduel_rules.referee.battles import challenges, lookup, play
from starduel_rules.referee.designs import hangar
from starduel_rules.referee.desk import Asker, Subject
from starduel_rules.rivals import RIVALS
from starduel_rules.store import battle_search, battles, servers
from starduel_rules.store.battle import Battle, Seat, Terms
from starduel_rules.store.database import Transaction

Match = tuple[Design, Design, Frozen]
"""For one seat a side: the player's design, the computer's, and the computer's standing orders."""


class Practice(Subject):
    async def start(self, asker: Asker, terms: Terms, matches: Sequence[Match]) -> Battle:
        async with self._desk.sitting() as sitting:
            tx, server = sitting.tx, asker.home
            if double_tapped := await _just_begun(tx, asker, terms):
                return double_tapped
            await challenges.check_room(tx, asker)
            is_first = not await battle_search.has_practised(tx, server, asker.user, terms.game)
            pace = (await servers.settings(tx, server)).pace
            terms = terms.but(pace=pace, lesson=is_first and len(matches) == 1 and not terms.rival)
            battle = await battles.add(
                tx, server, asker.channel, terms, sitting.now, challenger=asker.user
            )
            battle = await battles.change_place(tx, battle, begun_from=asker.pressed)
            seats: list[Seat] = []
            standing: dict[int, Frozen] = {}
            for own, _, _ in matches:
                seats.append(Seat(len(seats), 0, asker.user, asker.name, own))
            # The computer may fly a mirror of the player's design, which has its name.
            computer = RIVALS[terms.rival].name if terms.rival else f"Computer ({terms.practice})"
            for _, enemy, orders in matches:
                standing[len(seats)] = orders
                seats.append(Seat(len(seats), 1, None, computer, enemy, asker.user))
            battle = await battles.set_seats(tx, battle, seats)
            return await play.begin(sitting, battle, standing)

    async def terms_of(self, asker: Asker, number: BattleId) -> Terms:
        """Of a battle or a challenge that is to be copied."""
        async with self._desk.reading() as tx:
            return (await lookup.numbered(tx, asker, number))[0].terms

    async def flown_in(self, asker: Asker, number: BattleId) -> Design | None:
        """What the asker flew there, with any changes since. None if it was not one design."""
        async with self._desk.reading() as tx:
            battle, _ = await lookup.numbered(tx, asker, number)
            flown = {seat.design.name: seat.design for seat in battle.seats_of(asker.user)}
            if len(flown) != 1:
                return None
            [(name, design)] = flown.items()
            own = await hangar.owned(tx, asker, battle.rules)
            return next((each for each in own if each.name == name), design)


async def _just_begun(tx: Transaction, asker: Asker, terms: Terms) -> Battle | None:
    """The practice that this same button started, if it is still on its first turn."""
    live = (
        await battle_search.of_captain(tx, asker.home, asker.user, "live") if asker.pressed else []
    )
    for battle in live:
        is_alike = (battle.terms.chosen, battle.terms.practice) == (terms.chosen, terms.practice)
        if is_alike and battle.step == 0 and battle.place.begun_from == asker.pressed:
            return battle
    return None


def arrange(
    rules: Game, own: Design | None, level: Level, seats: int, options: Frozen | None = None
) -> tuple[Terms, list[Match]]:
    """What `Practice.start` needs for a fair fight. It is slow, so give it to the fair queue."""
    rules.check_seats(seats)
    options = options or rules.options_type()
    terms = Terms(game=rules.name, options=options.model_dump(), seats_a_side=seats, practice=level)
    return terms, rules.practice_matches(own, level, seats, SeededDice(token_hex(8), 0), options)
