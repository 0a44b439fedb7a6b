"""Which designs may enter a battle or a campaign."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Self

from starduel_rules.core.ids import ServerId
from starduel_rules.core.names import meant
from starduel_rules.core.pieces import Design, Side
from starduel_rules.core.refusal import Refusal, quoted
from starduel_rules.core.remembered import Remembered
from starduel_rules.referee.designs import hangar
from starduel_rules.referee.desk import Asker
from starduel_rules.store import servers
from starduel_rules.store.battle import Battle, Limit, Terms
from starduel_rules.store.campaign import Campaign
from starduel_rules.store.database import Transaction
from starduel_rules.store.servers import ServerSettings

_FAULTS_SHOWN = 8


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


@dataclass(frozen=True)
class _Gate:
    """A battle's terms and its server's settings together."""

    terms: Terms
    settings: ServerSettings
    library: list[Design]

    @classmethod
    async def of(cls, tx: Transaction, server: ServerId, terms: Terms) -> Self:
        shelved = await hangar.in_library(tx, server, terms.rules)
        return cls(terms, await servers.settings(tx, server), shelved)

    @property
    def limits(self) -> set[Limit]:
        return {self.terms.limit, self.settings.limit}

    def shared(self) -> list[Design]:
        """What anybody may fly, within the limits. The library's come first."""
        shelved = [] if "stock" in self.limits else self.library
        stock = [] if "library" in self.limits else self.terms.rules.stock()
        return hangar.unhidden([*shelved, *stock])

    def within_limits(self, designs: Iterable[Design]) -> list[Design]:
        return [design for design in designs if not self._outside_limits(design)]

    def admitted(self, designs: Iterable[Design]) -> list[Design]:
        return [design for design in designs if not self.objection(design)]

    def objection(self, design: Design) -> str | None:
        terms, name = self.terms, quoted(design.name)
        if lack := self._outside_limits(design):
            return f"{name} is not {lack}, as it must be here."
        if banned := sorted(terms.rules.parts(design) & {*self.settings.banned, *terms.banned}):
            return f"{name} carries {', '.join(banned)}, which is banned here."
        rating = terms.rating(design)
        caps = {"this server's": self.settings.caps.get(terms.game), "the": terms.cap}
        for whose, cap in caps.items():
            if cap is not None and rating > cap:
                return f"{name} is rated {rating:,}, above {whose} cap of {cap:,}."
        return None

    @Remembered
    def _shelved_figures(self) -> list[Design]:
        return [design.figures() for design in self.library]

    @Remembered
    def _stock_figures(self) -> list[Design]:
        return [design.figures() for design in self.terms.rules.stock()]

    @Remembered
    def _shared_figures(self) -> list[Design]:
        return [*self._shelved_figures, *self._stock_figures]

    def _outside_limits(self, design: Design) -> str | None:
        """A copy that differs only in its words is as good as the original."""
        if "library" in self.limits and design.figures() not in self._shelved_figures:
            return "from the library"
        if "stock" in self.limits and design.figures() not in self._stock_figures:
            return f"a built-in {self.terms.rules.design_noun}"
        if "shared" in self.limits and design.figures() not in self._shared_figures:
            return "built in or from the library"
        return None


async def choices(
    tx: Transaction, asker: Asker, terms: Terms
) -> tuple[list[Design], list[Design], list[str]]:
    """The player's eligible designs, the shared ones, and the objections to their others."""
    gate, noun = await _Gate.of(tx, asker.server, terms), terms.rules.design_noun
    owned = await hangar.owned(tx, asker, terms.rules)
    shared = gate.admitted(hangar.unhidden(gate.shared(), gate.within_limits(owned)))
    if terms.cap:
        shared.sort(key=lambda each: (each in gate.library, terms.rating(each)), reverse=True)
    reasons = [reason for design in owned if (reason := gate.objection(design))]
    own = gate.admitted(owned)
    if not own and not shared:
        advice = f"Make one: /{noun} build." if gate.limits == {"any"} else _why_none_shared(gate)
        raise Refusal(" ".join([f"No {noun} is eligible.", *reasons[:3], advice]))
    return own, shared, reasons


async def lendable(tx: Transaction, server: ServerId, terms: Terms) -> list[Design]:
    """The shared designs that may enter."""
    gate = await _Gate.of(tx, server, terms)
    if found := gate.admitted(gate.shared()):
        return found
    raise Refusal(f"No {terms.rules.design_noun} can be lent. {_why_none_shared(gate)}")


async def named(tx: Transaction, asker: Asker, terms: Terms, name: str) -> Design:
    """A changed copy that is outside the limits does not hide its original."""
    gate = await _Gate.of(tx, asker.server, terms)
    own = gate.within_limits(await hangar.owned(tx, asker, terms.rules))
    among = {each.name: each for each in (*own, *hangar.unhidden(gate.shared(), own))}
    found = meant(name, among)
    design = among[found] if found else await hangar.flyable(tx, asker, terms.rules, name)
    await check(tx, asker, terms, [design])
    return design


async def check(tx: Transaction, asker: Asker, terms: Terms, designs: Iterable[Design]) -> None:
    gate = await _Gate.of(tx, asker.server, terms)
    for design in designs:
        if reason := gate.objection(design):
            raise Refusal(f"{reason} Bring another {terms.rules.design_noun}.")


async def check_still_allowed(tx: Transaction, battle: Battle) -> None:
    """The server's rules may have changed since a challenge was made."""
    gate = await _Gate.of(tx, battle.server, battle.terms)
    for seat in battle.seats:
        if gate.objection(seat.design):
            raise Refusal(
                f"The server's rules have changed, and {seat.captain_name}'s "
                f"{battle.rules.design_noun} no longer meets them. This needs a new challenge."
            )


async def check_rosters(tx: Transaction, campaign: Campaign) -> None:
    """The server's limit, cap or library may have changed during sign-up."""
    gate = await _Gate.of(tx, campaign.server, campaign.charter.terms)
    # A ship fights without any part that was banned after it signed up.
    gate = replace(gate, settings=gate.settings.but(banned=()))
    faults = [
        f"{quoted(entrant.name)}: {reason}"
        for entrant in campaign.entrants.values()
        if not entrant.is_computer
        for design in campaign.quartermaster.enrolled(entrant.holdings)
        if (reason := gate.objection(design))
    ]
    if faults:
        lead = "The server's rules have changed, and some rosters no longer meet them."
        more = ["There are more."] if len(faults) > _FAULTS_SHOWN else []
        advice = "Their players can change them with /campaign join, or you can use /campaign drop."
        raise Refusal("\n".join([lead, *faults[:_FAULTS_SHOWN], *more, advice]))


def _why_none_shared(gate: _Gate) -> str:
    noun = gate.terms.rules.design_noun
    if gate.limits == {"library", "stock"}:
        return f"The server has limit:{gate.settings.limit}, so leave out your own limit."
    if "library" not in gate.limits:
        return f"No built-in {noun} meets the cap and the bans."
    if gate.library:
        return f"No {noun} in the library meets the cap and the bans."
    return f"The library has no {noun}s yet. A referee can add some: /{noun} import library:True."


def starters(lendable: Sequence[Design], terms: Terms) -> Sequence[Design]:
    """The first built-in designs, or else the whole library."""
    return [each for each in lendable if each in terms.rules.stock()][:6] or lendable
