"""Which designs may enter a battle or a campaign."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Self

from starduel_rules.core.ids import ServerId
from starduel_rules.core.language import number, tr, translatable
from starduel_rules.core.names import meant
from starduel_rules.core.pieces import Design, Side
from starduel_rules.core.refusal import Refusal, quoted
from starduel_rules.core.remembered import Remembered
from starduel_rules.referee.designs import hangar, refusals
from starduel_rules.referee.desk import Asker
from starduel_rules.store import servers
from starduel_rules.store.battle import Battle, Limit, Terms
from starduel_rules.store.campaign import Campaign
from starduel_rules.store.database import Transaction
from starduel_rules.store.servers import ServerSettings

_FAULTS_SHOWN = 8
_OVER_SERVERS_CAP = translatable("{name} is rated {rating}, above this server's cap of {cap}.")
_OVER_CAP = translatable("{name} is rated {rating}, above the cap of {cap}.")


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
        if outside := self._outside_limits(design):
            return outside
        if banned := sorted(terms.rules.parts(design) & {*self.settings.banned, *terms.banned}):
            return tr(
                "{name} carries {parts}, which is banned here.", name=name, parts=", ".join(banned)
            )
        rating = terms.rating(design)
        caps = {_OVER_SERVERS_CAP: self.settings.caps.get(terms.game), _OVER_CAP: terms.cap}
        for words, cap in caps.items():
            if cap is not None and rating > cap:
                return tr(words, name=name, rating=number(rating), cap=number(cap))
        return None

    @Remembered
    def _shelved_figures(self) -> set[str]:
        return {design.figures_key() for design in self.library}

    @Remembered
    def _stock_figures(self) -> set[str]:
        return {design.figures_key() for design in self.terms.rules.stock()}

    @Remembered
    def _shared_figures(self) -> set[str]:
        return self._shelved_figures | self._stock_figures

    def _outside_limits(self, design: Design) -> str | None:
        """A copy that differs only in its words is as good as the original."""
        name = quoted(design.name)
        if "library" in self.limits and design.figures_key() not in self._shelved_figures:
            return tr("{name} is not from the library, as it must be here.", name=name)
        if "stock" in self.limits and design.figures_key() not in self._stock_figures:
            return refusals.NOT_BUILT_IN.about(self.terms.rules.design_noun, name=name)
        if "shared" in self.limits and design.figures_key() not in self._shared_figures:
            return tr("{name} is not built in or from the library, as it must be here.", name=name)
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
    objections = [(design, gate.objection(design)) for design in owned]
    own = [design for design, reason in objections if not reason]
    reasons = [reason for _, reason in objections if reason]
    if not own and not shared:
        advice = refusals.MAKE_ONE.about(noun) if gate.limits == {"any"} else _why_none_shared(gate)
        raise Refusal(" ".join([refusals.NONE_ELIGIBLE.about(noun), *reasons[:3], advice]))
    return own, shared, reasons


async def lendable(tx: Transaction, server: ServerId, terms: Terms) -> list[Design]:
    """The shared designs that may enter."""
    gate = await _Gate.of(tx, server, terms)
    if found := gate.admitted(gate.shared()):
        return found
    raise Refusal(
        f"{refusals.NONE_TO_LEND.about(terms.rules.design_noun)} {_why_none_shared(gate)}"
    )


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
            raise Refusal(f"{reason} {refusals.BRING_ANOTHER.about(terms.rules.design_noun)}")


async def check_still_allowed(tx: Transaction, battle: Battle) -> None:
    """The server's rules may have changed since a challenge was made."""
    gate = await _Gate.of(tx, battle.server, battle.terms)
    for seat in battle.seats:
        if gate.objection(seat.design):
            raise Refusal(
                refusals.NO_LONGER_ALLOWED.about(
                    battle.rules.design_noun, captain=seat.captain_name
                )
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
        lead = tr("The server's rules have changed, and some rosters no longer meet them.")
        more = [tr("There are more.")] if len(faults) > _FAULTS_SHOWN else []
        advice = tr(
            "Their players can change them with /campaign join, or you can use /campaign drop."
        )
        raise Refusal("\n".join([lead, *faults[:_FAULTS_SHOWN], *more, advice]))


def _why_none_shared(gate: _Gate) -> str:
    noun = gate.terms.rules.design_noun
    if gate.limits == {"library", "stock"}:
        return tr(
            "The server has limit:{limit}, so leave out your own limit.", limit=gate.settings.limit
        )
    if "library" not in gate.limits:
        return refusals.NONE_BUILT_IN_FITS.about(noun)
    if gate.library:
        return refusals.NONE_SHELVED_FITS.about(noun)
    return refusals.NONE_SHELVED.about(noun)


def starters(lendable: Sequence[Design], terms: Terms) -> Sequence[Design]:
    """The first built-in designs, or else the whole library."""
    return [each for each in lendable if each in terms.rules.stock()][:6] or lendable
