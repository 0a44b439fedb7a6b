"""Which battle a player means."""

from starduel_rules.core.ids import BattleId
from starduel_rules.core.language import tr
from starduel_rules.core.refusal import Refusal
from starduel_rules.referee.desk import Asker
from starduel_rules.store import battle_search, battles
from starduel_rules.store.battle import Battle, Seat, Secrets
from starduel_rules.store.database import Transaction


class SeeBattle(Refusal):
    """A refusal that points the player to where the battle now stands."""

    def __init__(self, text: str, battle: Battle) -> None:
        super().__init__(text)
        self.battle = battle


async def numbered(tx: Transaction, asker: Asker, number: BattleId) -> tuple[Battle, Secrets]:
    found = await battles.get_with_secrets(tx, asker.server_or_none, number)
    if found is None or not (asker.server_or_none or found[0].seats_of(asker.user)):
        raise Refusal(tr("There is no battle {battle} here. See /battle list.", battle=number))
    return found


async def commanded(
    tx: Transaction, asker: Asker, number: BattleId | None
) -> tuple[Battle, Secrets, list[Seat]]:
    """A live battle, and the asker's seats in it."""
    battle, secrets = await numbered(tx, asker, number or await _own_number(tx, asker))
    if not (seats := battle.seats_of(asker.user)):
        raise Refusal(
            tr(
                "You are watching battle {battle}: only its captains give orders. "
                "Start one of your own from /play.",
                battle=battle.id,
            )
        )
    check_live(battle)
    if battle.server in asker.gone_from:
        raise Refusal(
            tr(
                "Battle {battle} belongs to a server that you or I have left, so it takes no "
                "orders from here. To have your data removed, use /me erase.",
                battle=battle.id,
            )
        )
    return battle, secrets, seats


async def watched(
    tx: Transaction, asker: Asker, number: BattleId | None, *, prefer_ended: bool = False
) -> tuple[Battle, Secrets]:
    """Any battle that has begun."""
    battle, secrets = await numbered(
        tx, asker, number or await _watched_number(tx, asker, prefer_ended)
    )
    _check_begun(battle)
    return battle, secrets


async def live_battles_of(tx: Transaction, asker: Asker) -> list[Battle]:
    """In a DM, those of every server that they and the bot are still in."""
    live = await battle_search.of_captain(tx, asker.server_or_none, asker.user, "live")
    return [each for each in live if each.server not in asker.gone_from]


def check_live(battle: Battle) -> None:
    _check_begun(battle)
    if battle.status == "ended":
        raise SeeBattle(
            tr("Battle {battle} is over, so nothing changed.", battle=battle.id), battle
        )


def _check_begun(battle: Battle) -> None:
    if battle.status not in {"live", "ended"}:
        raise Refusal(
            tr("Number {battle} is a challenge that has not become a battle.", battle=battle.id)
        )


async def _own_number(tx: Transaction, asker: Asker) -> BattleId:
    thread = await of_this_thread(tx, asker)
    if thread and thread.seats_of(asker.user):
        return thread.id
    mine = await battle_search.of_captain(tx, asker.server_or_none, asker.user, "live")
    if meant := _only(mine, asker) or thread:
        return meant.id
    raise Refusal(tr("You are in no battle at the moment. Start one from /play."))


async def _watched_number(tx: Transaction, asker: Asker, prefer_ended: bool) -> BattleId:
    if thread := await of_this_thread(tx, asker):
        return thread.id
    server = asker.server_or_none
    last = await battle_search.of_captain(tx, server, asker.user, "ended", 1)
    if last and prefer_ended:
        return last[0].id
    live = await battle_search.of_captain(tx, server, asker.user, "live")
    if server:
        live = live or await battle_search.of_server(tx, server, "live", 10)
        last = last or await battle_search.of_server(tx, server, "ended", 1)
    meant = last[0] if last and (prefer_ended or not live) else _only(live, asker)
    if meant is None:
        raise Refusal(tr("No battle has been fought here yet. Start one from /play."))
    return meant.id


async def of_this_thread(tx: Transaction, asker: Asker) -> Battle | None:
    if asker.server_or_none is None:
        return None
    here = await battle_search.logged_in(tx, asker.server, asker.channel, "live", 2)
    here = here or await battle_search.logged_in(tx, asker.server, asker.channel, "ended", 2)
    return here[0] if len(here) == 1 and here[0].place.channel != asker.channel else None


def _only(candidates: list[Battle], asker: Asker) -> Battle | None:
    here = [battle for battle in candidates if battle.place.log == asker.channel]
    if len(here) == 1:
        return here[0]
    if len(candidates) > 1:
        numbers = ", ".join(str(battle.id) for battle in reversed(candidates))
        raise Refusal(tr("Which battle? Add the battle option: {numbers}.", numbers=numbers))
    return next(iter(candidates), None)
