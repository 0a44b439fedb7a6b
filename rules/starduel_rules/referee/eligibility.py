"""Which designs may enter a battle or a campaign."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from starduel_rules.core.ids import ServerId
from starduel_rules.core.pieces import Design, Side
from starduel_rules.core.refusal import Refusal, quoted
from starduel_rules.referee import hangar
from starduel_rules.referee.desk import Asker
from starduel_rules.store import servers
from starduel_rules.store.battle import Battle, Terms
from starduel_rules.store.database import Transaction
from starduel_rules.store.servers import ServerSettings


@dataclass(frozen=True)
class Pick:
    """The player must say which design to bring before anything more can happen."""

    challenge: Battle
    side: Side
    own: list[Design]
    stock: list[Design]
    objections: list[str]
    picked: Sequence[Design] = ()
    """Of a squadron, so far. They take no seats until all are picked."""
    stamp: str = ""


async def choices(
    tx: Transaction, asker: Asker, terms: Terms
) -> tuple[list[Design], list[Design], list[str]]:
    """The player's eligible designs, the built-in ones, and the objections to their others."""
    settings, noun = await servers.settings(tx, asker.server), terms.rules.design_noun
    owned = await hangar.owned(tx, asker, terms.rules)
    stock = hangar.built_in(terms.rules, owned)
    if terms.cap:
        stock.sort(key=terms.rating, reverse=True)
    reasons = [reason for design in owned if (reason := _objection(design, terms, settings))]
    own, stock = (
        [d for d in some if not _objection(d, terms, settings)] for some in (owned, stock)
    )
    if not own and not stock:
        raise Refusal(f"No {noun} is eligible. {' '.join(reasons[:3])} Make one: /{noun} build.")
    return own, stock, reasons


async def built_in(tx: Transaction, server: ServerId, terms: Terms) -> list[Design]:
    """Those that may enter."""
    settings = await servers.settings(tx, server)
    if found := [each for each in terms.rules.stock() if not _objection(each, terms, settings)]:
        return found
    raise Refusal(
        f"No built-in {terms.rules.design_noun} meets the cap and the bans, so none can be lent."
    )


async def named(tx: Transaction, asker: Asker, terms: Terms, name: str) -> Design:
    design = await hangar.flyable(tx, asker, terms.rules, name)
    await check(tx, asker, terms, [design])
    return design


async def check(tx: Transaction, asker: Asker, terms: Terms, designs: Iterable[Design]) -> None:
    settings = await servers.settings(tx, asker.server)
    for design in designs:
        if reason := _objection(design, terms, settings):
            raise Refusal(f"{reason} Bring another {terms.rules.design_noun}.")


async def check_still_allowed(tx: Transaction, battle: Battle) -> None:
    """The server's rules may have changed since a challenge was made."""
    settings = await servers.settings(tx, battle.server)
    for seat in battle.seats:
        if _objection(seat.design, battle.terms, settings):
            raise Refusal(
                f"The server's rules have changed, and {seat.captain_name}'s "
                f"{battle.rules.design_noun} no longer meets them. This needs a new challenge."
            )


def _objection(design: Design, terms: Terms, settings: ServerSettings) -> str | None:
    rules, rating = terms.rules, terms.rating(design)
    if banned := sorted(rules.parts(design) & {*settings.banned, *terms.banned}):
        return f"{quoted(design.name)} carries {', '.join(banned)}, which is banned here."
    for cap, whose in ((settings.caps.get(terms.game), "this server's"), (terms.cap, "the")):
        if cap is not None and rating > cap:
            return f"{quoted(design.name)} is rated {rating:,}, above {whose} cap of {cap:,}."
    return None
