"""What `/me export` says of each table. No reader gives an order that is still secret."""

from collections.abc import Awaitable, Callable

from starduel_rules.core.ids import MemberId, ServerId
from starduel_rules.games import GAMES
from starduel_rules.store import battle_search, campaigns, careers, designs, ladder
from starduel_rules.store.battle import Status
from starduel_rules.store.database import Transaction

Reader = Callable[[Transaction, ServerId, MemberId], Awaitable[object]]

_POSTED: tuple[Status, ...] = ("open", "live", "ended", "declined", "cancelled", "expired")


def owned_designs(game: str) -> Reader:
    return lambda tx, server, member: designs.owned(tx, server, member, game)


async def drafts(tx: Transaction, server: ServerId, member: MemberId) -> object:
    return {game: await designs.draft(tx, server, member, game) for game in GAMES}


async def rungs(tx: Transaction, server: ServerId, member: MemberId) -> object:
    return {game: await ladder.of_player(tx, server, game, member) for game in GAMES}


async def entries(tx: Transaction, server: ServerId, member: MemberId) -> object:
    return [
        {
            "campaign": each.charter.name,
            "entry": each.entrant_of(member),
            "won": each.entrant_of(member) in each.winners(),
        }
        for each in await campaigns.entered_by(tx, server, member, unfinished=False)
    ]


async def rivals_beaten(tx: Transaction, server: ServerId, member: MemberId) -> object:
    return await careers.rivals_beaten(tx, member)


async def followed_battles(tx: Transaction, server: ServerId, member: MemberId) -> object:
    return [each.id for each in await battle_search.followed_by(tx, server, member)]


async def battles(tx: Transaction, server: ServerId, member: MemberId) -> object:
    """One at a time, since a member may have fought thousands."""
    found = []
    for status in _POSTED:
        for number in await battle_search.numbers_of_captain(tx, server, member, status):
            [battle] = await battle_search.numbered(tx, [number])
            seats = [
                {"side": seat.side, "captain": seat.captain_name, "design": seat.design}
                for seat in battle.seats_of(member)
            ]
            summary = {"status": status, "terms": battle.terms, "outcome": battle.outcome}
            found.append({"battle": number, **summary, "seats": seats})
    return found
