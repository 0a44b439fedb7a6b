"""What anybody in the server may see of a battle."""

from collections.abc import Sequence

from starduel_rules.core.dice import seal
from starduel_rules.core.ids import BattleId, MemberId, ServerId
from starduel_rules.core.language import tr
from starduel_rules.core.refusal import Refusal
from starduel_rules.core.ruleset import Game
from starduel_rules.records import Record, RecordedSeat, reseeds_of
from starduel_rules.referee.battles import lookup
from starduel_rules.referee.desk import Asker, Subject
from starduel_rules.store import battle_search, players, steps
from starduel_rules.store.battle import Battle, LogEntry, Status
from starduel_rules.store.database import Row
from starduel_rules.store.notices import Follow
from starduel_rules.store.transactions import Transaction

CHOICES = 25
BATTLES_FOR_HABITS = 10


class Spectating(Subject):
    """`log`, `own_bluffs` and `record` read a great deal, so the bot makes a study of them."""

    async def battle(self, asker: Asker, number: BattleId | None) -> Battle:
        async with self._desk.reading() as tx:
            return (await lookup.watched(tx, asker, number))[0]

    async def latest(self, asker: Asker, number: BattleId) -> tuple[Battle, LogEntry | None]:
        """With its last step. A challenge has none."""
        async with self._desk.reading() as tx:
            battle, _ = await lookup.numbered(tx, asker, number)
            if battle.status == "draft":
                raise Refusal(tr("There is no battle {battle} here.", battle=number))
            rows = await steps.rows(tx, battle, battle.step, battle.step)
        return battle, next(iter(steps.log(battle.rules, rows)), None)

    async def log(
        self, asker: Asker, number: BattleId | None, *, prefer_ended: bool = False
    ) -> tuple[Battle, list[LogEntry]]:
        battle, rows = await self._whole(asker, number, prefer_ended=prefer_ended)
        return battle, steps.log(battle.rules, rows)

    async def own_bluffs(self, asker: Asker, like: Battle) -> list[tuple[int, list[LogEntry]]]:
        """For a captain of a battle with a bluff: their seat and the log, in their last few."""
        if not (like.seats_of(asker.user) and like.rules.has_bluff(like.options)):
            return []
        async with self._desk.reading() as tx:
            return await recent_bluffs(tx, like.server, asker.user, like.rules, BATTLES_FOR_HABITS)

    async def to_advise_on(self, asker: Asker, number: BattleId | None) -> Battle:
        """A live battle whose captains have not ruled out the tactical computer."""
        battle = await self.battle(asker, number)
        lookup.check_live(battle)
        if not battle.terms.advice:
            raise Refusal(
                tr(
                    "Battle {battle} is played without advice. Review it once it is over.",
                    battle=battle.id,
                )
            )
        return battle

    async def record(self, asker: Asker, number: BattleId | None) -> Record:
        return record_of(*await self._whole(asker, number, prefer_ended=True))

    async def toggle_following(self, asker: Asker, number: BattleId | None) -> tuple[Battle, bool]:
        async with self._desk.sitting() as sitting:
            battle, _ = await lookup.watched(sitting.tx, asker, number)
            if battle.status == "ended" and number is None:
                raise Refusal(
                    tr(
                        "There is no live battle to follow here. "
                        "Add the captain option to hear of someone's next one."
                    )
                )
            lookup.check_live(battle)
            if following := await players.toggle_following(sitting.tx, battle.id, asker.user):
                await sitting.announce(battle, Follow(battle=battle.id, user=asker.user))
            return battle, following

    async def listing(self, asker: Asker, status: Status, limit: int, skip: int) -> list[Battle]:
        async with self._desk.reading() as tx:
            return await battle_search.of_server(tx, asker.server, status, limit, skip)

    async def likely(self, asker: Asker, *, own_only: bool) -> list[Battle]:
        """The battles that a player may be about to name, likeliest first."""
        server = asker.server_or_none
        async with self._desk.reading() as tx:
            found = await battle_search.of_captain(tx, server, asker.user, "live", CHOICES)
            if not own_only:
                found += await battle_search.of_captain(tx, server, asker.user, "ended", 5)
            if server and not own_only:
                found += await battle_search.of_server(tx, server, "live", 10)
                found += await battle_search.of_server(tx, server, "ended", 5)
        return list({battle.id: battle for battle in found}.values())

    async def _whole(
        self, asker: Asker, number: BattleId | None, *, prefer_ended: bool
    ) -> tuple[Battle, list[Row]]:
        async with self._desk.reading() as tx:
            battle, _ = await lookup.watched(tx, asker, number, prefer_ended=prefer_ended)
            return battle, await steps.rows(tx, battle, 0, battle.step)


def record_of(battle: Battle, rows: Sequence[Row]) -> Record:
    if battle.outcome is None or battle.revealed_seed is None:
        raise Refusal(
            tr(
                "Battle {battle} is still being fought, and its record would give away the dice. "
                "For the story so far, use /battle log.",
                battle=battle.id,
            )
        )
    return Record(
        battle=battle.id,
        game=battle.terms.game,
        rules_version=battle.rules.version,
        options=battle.terms.options,
        damage=list(battle.terms.damage),
        seed=battle.revealed_seed,
        seed_hash=seal(battle.revealed_seed),
        reseeds=reseeds_of(battle.later_seeds),
        seats=[
            RecordedSeat(
                side=s.side, captain=s.captain_name, design=s.design.model_dump(mode="json")
            )
            for s in battle.seats
        ],
        steps=steps.recorded(rows),
        outcome=battle.outcome,
    )


async def recent_bluffs(
    tx: Transaction, server: ServerId | None, captain: MemberId, rules: Game, most: int
) -> list[tuple[int, list[LogEntry]]]:
    """Their seat and the log in their last few of one a side with a bluff, newest first."""
    past = await battle_search.of_captain(tx, server, captain, "ended", 4 * most)
    alike = [
        b for b in past if b.rules is rules and len(b.seats) == 2 and rules.has_bluff(b.options)
    ]
    return [
        (
            each.seats_of(captain)[0].number,
            steps.log(rules, await steps.rows(tx, each, 0, each.step)),
        )
        for each in alike[:most]
    ]
