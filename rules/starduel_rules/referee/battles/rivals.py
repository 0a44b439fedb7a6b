"""The ladder of named computer captains. Who is beaten follows from a member's battles."""

from starduel_rules import rivals
from starduel_rules.core.language import tr
from starduel_rules.core.refusal import Refusal
from starduel_rules.games import GAMES
from starduel_rules.referee.battles.practice import Match
from starduel_rules.referee.battles.spectating import recent_bluffs
from starduel_rules.referee.desk import Asker, Subject
from starduel_rules.rivals import Rival
from starduel_rules.store import battle_search, careers
from starduel_rules.store.battle import Terms


class Rivals(Subject):
    async def beaten(self, asker: Asker) -> list[str]:
        async with self._desk.reading() as tx:
            return await careers.rivals_beaten(tx, asker.user)

    async def is_ready_for_them(self, asker: Asker) -> bool:
        """Whether they have had their first lesson here, or have beaten one anywhere."""
        async with self._desk.reading() as tx:
            has_practised = await battle_search.has_practised(
                tx, asker.home, asker.user, rivals.GAME
            )
            return has_practised or bool(await careers.rivals_beaten(tx, asker.user))

    async def arrange(self, asker: Asker, rival: Rival) -> tuple[Terms, list[Match]]:
        """What `Practice.start` needs. It may be slow, so make a study of it."""
        async with self._desk.reading() as tx:
            if rival not in rivals.open_to(await careers.rivals_beaten(tx, asker.user)):
                raise Refusal(
                    tr(
                        "To meet {rival}, first beat the rivals before them. See /play.",
                        rival=rival.name,
                    )
                )
            most = 0 if rival.habit else rivals.DUELS_REMEMBERED
            logs = await recent_bluffs(tx, None, asker.user, GAMES[rivals.GAME], most)
        past = [(seat, [(each.events, each.view) for each in log]) for seat, log in reversed(logs)]
        # Advice knows nothing of habits, and would lead a player away from reading them.
        terms = Terms(
            game=rivals.GAME, options=rival.options.model_dump(), practice="Admiral", advice=False
        )
        return terms, [rival.match(past)]
