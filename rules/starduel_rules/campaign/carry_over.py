"""What an entrant owns between battles, and what their income buys."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from starduel_rules.core.frozen import Frozen, unless
from starduel_rules.core.language import tr
from starduel_rules.core.logistics import Logistics
from starduel_rules.core.numbers import divided_up
from starduel_rules.core.pieces import Design, Position
from starduel_rules.core.refusal import Refusal

MOST_BERTHS = 12
BASE_INCOME_PERCENT, PERCENT_PER_POINT_DROPPED = 40, 12

Happening = Literal[
    "paid", "mended", "replaced", "granted", "damaged", "lost", "given_up", "captured", "prize"
]


class Berth(Frozen):
    sheet: dict[str, object]
    damage: int = 0
    lost: bool = False
    """The ship is gone, and its berth can be filled with another of the same design."""
    prize: bool = False


class Entry(Frozen):
    """A line in an entrant's ledger."""

    what: Happening
    berth: int = 0
    damage: int = 0
    """What the ship was left with."""
    credits: int = 0
    points: int = 0
    """The score that the pay was for."""
    fought: bool = unless(True)
    """After a bye or a walkover, `points` is only the rate."""


class Holdings(Frozen):
    name: str
    berths: tuple[Berth, ...]
    allowance: int
    """What the entrant's strongest sortie was worth at sign-up. Income is a share of it."""
    credits: int = 0
    sent: tuple[int, ...] = ()
    """The berths that are away at a battle."""
    ledger: tuple[Entry, ...] = ()
    """What has happened since the pay before the last muster."""


class Plan(Frozen):
    send: tuple[int, ...]
    repair: bool = True


@dataclass(frozen=True)
class Quartermaster:
    """Half a ship's price buys its hull, and the other half makes it whole."""

    logistics: Logistics[Frozen]
    options: Frozen
    seats: int

    def enrol(self, designs: Sequence[Design]) -> Holdings:
        ships = [ship for design in designs for ship in self.logistics.ships(design)]
        berths = tuple(Berth(sheet=ship.model_dump(mode="json")) for ship in ships)
        prices = sorted(map(self.price, berths), reverse=True)
        return Holdings(
            name=designs[0].name if designs else "",
            berths=berths,
            allowance=sum(prices[: self.most_sent]),
        )

    def enrolled(self, holdings: Holdings) -> Sequence[Design]:
        """The designs that `enrol` was given, for a roster that has yet to fight."""
        ships = [self.ship(each) for each in holdings.berths]
        return self.logistics.designs(holdings.name, ships) if ships else []

    @property
    def most_sent(self) -> int:
        return self.logistics.most_sent(self.seats)

    def ship(self, berth: Berth) -> Frozen:
        return self.logistics.ship_type.model_validate(berth.sheet)

    def price(self, berth: Berth) -> int:
        return self.logistics.price(self.ship(berth), self.options)

    def toughness(self, berth: Berth) -> int:
        return self.logistics.toughness(self.ship(berth))

    def health(self, berth: Berth) -> float:
        return 0 if berth.lost else 1 - berth.damage / self.toughness(berth)

    def has_choice(self, holdings: Holdings) -> bool:
        berths = holdings.berths
        worn = any(berth.lost or berth.damage for berth in berths)
        return len(berths) > self.most_sent or (worn and len(berths) > 1)

    def usual_plan(self, holdings: Holdings) -> Plan:
        """The ships that are worth most as they stand, and then replacements."""
        worths = [self.health(berth) * self.price(berth) for berth in holdings.berths]
        best_first = sorted(range(len(worths)), key=lambda number: worths[number], reverse=True)
        return Plan(send=tuple(sorted(best_first[: self.most_sent])))

    def check(self, holdings: Holdings, plan: Plan) -> None:
        all_owned = all(0 <= number < len(holdings.berths) for number in plan.send)
        each_once = len(set(plan.send)) == len(plan.send)
        if not (all_owned and each_once and 1 <= len(plan.send) <= self.most_sent):
            raise Refusal(
                tr("Send at least one of your ships, and at most {most}.", most=self.most_sent)
            )

    def carry_out(self, holdings: Holdings, plan: Plan) -> Holdings:
        """Mends the ships to be sent, then replaces, and with anything left mends the reserve."""
        berths = holdings.berths
        afloat = [number for number in plan.send if not berths[number].lost]
        wanted = [number for number in plan.send if berths[number].lost]
        reserve = [n for n, berth in enumerate(berths) if n not in plan.send and not berth.lost]
        last_pay = tuple(entry for entry in holdings.ledger[-1:] if entry.what == "paid")
        holdings = holdings.but(ledger=last_pay)
        if plan.repair:
            for number in afloat:
                holdings = self._mend(holdings, number)
        for number in wanted:
            # An entrant with nothing else to fly gets that much whatever they can pay.
            if holdings.credits >= self._least_for_a_replacement(berths[number]) or not afloat:
                holdings = self._replace(holdings, number)
                afloat.append(number)
        if plan.repair:
            for number in reserve:
                holdings = self._mend(holdings, number)
        return holdings.but(sent=tuple(number for number in plan.send if number in afloat))

    def sortie(self, holdings: Holdings) -> tuple[Sequence[Design], list[int]]:
        """The designs that go to battle, and each ship's damage."""
        away = [holdings.berths[number] for number in holdings.sent]
        designs = self.logistics.designs(holdings.name, [self.ship(berth) for berth in away])
        return designs, [berth.damage for berth in away]

    def bring_home(
        self, sides: Sequence[Holdings], state: Position, gave_up: Sequence[int]
    ) -> list[Holdings]:
        """A side that gives up loses what it left on the field: fleeing is the way to keep it."""
        home = [holdings.but(sent=()) for holdings in sides]
        away = [(side, number) for side, holdings in enumerate(sides) for number in holdings.sent]
        for (owner, number), fate in zip(away, self.logistics.fates(state), strict=True):
            ship = sides[owner].berths[number].but(damage=fate.damage)
            gone = ship.but(damage=0, lost=True, prize=False)
            if fate.holder is None:
                home[owner] = _noted(home[owner], "lost", number, gone)
            elif fate.holder in gave_up and not fate.escaped:
                home[owner] = _noted(home[owner], "given_up", number, gone)
            elif fate.holder != owner:
                home[owner] = _noted(home[owner], "captured", number, gone)
                if (free := len(home[fate.holder].berths)) < MOST_BERTHS:
                    sheet = self.logistics.as_prize(self.ship(ship)).model_dump(mode="json")
                    prize = ship.but(sheet=sheet, prize=True)
                    home[fate.holder] = _noted(home[fate.holder], "prize", free, prize)
            else:
                home[owner] = _noted(home[owner], "damaged", number, ship)
        return home

    def _half_price(self, berth: Berth) -> int:
        return divided_up(self.price(berth), 2)

    def _least_for_a_replacement(self, berth: Berth) -> int:
        """A hull alone is a wreck, so one is bought only if it can be half mended too."""
        return self._half_price(berth) + divided_up(self._half_price(berth), 2)

    def _replace(self, holdings: Holdings, number: int) -> Holdings:
        """Buys a hull and mends it."""
        berth, credits = holdings.berths[number], holdings.credits
        least = self._least_for_a_replacement(berth)
        hull = berth.but(lost=False, damage=self.toughness(berth) - 1)
        ship, left = self._mended(hull, max(credits, least) - self._half_price(berth))
        what: Happening = "replaced" if credits >= least else "granted"
        return _noted(holdings, what, number, ship, cost=credits - left)

    def _mend(self, holdings: Holdings, number: int) -> Holdings:
        ship, left = self._mended(holdings.berths[number], holdings.credits)
        if ship == holdings.berths[number]:
            return holdings
        return _noted(holdings, "mended", number, ship, cost=holdings.credits - left)

    def _mended(self, berth: Berth, credits: int) -> tuple[Berth, int]:
        """As far as the credits go. Also returns those that are left."""
        price, toughness = self._half_price(berth), self.toughness(berth)
        mended = min(berth.damage, credits * toughness // price)
        cost = divided_up(mended * price, toughness)
        return berth.but(damage=berth.damage - mended), credits - cost


def income_percent(points: int) -> int:
    """Whoever did worst gets most, so that one bad round does not snowball."""
    return BASE_INCOME_PERCENT + PERCENT_PER_POINT_DROPPED * (4 - points)


def paid(holdings: Holdings, points: int, *, fought: bool = True) -> Holdings:
    pay = holdings.allowance * income_percent(points) // 100
    entry = Entry(what="paid", credits=pay, points=points, fought=fought)
    return holdings.but(credits=holdings.credits + pay, ledger=(*holdings.ledger, entry))


def _noted(
    holdings: Holdings, what: Happening, number: int, ship: Berth, cost: int = 0
) -> Holdings:
    """With this ship in that berth, and a line in the ledger to say why."""
    entry = Entry(what=what, berth=number, damage=ship.damage, credits=cost)
    return holdings.but(
        berths=(*holdings.berths[:number], ship, *holdings.berths[number + 1 :]),
        credits=holdings.credits - cost,
        ledger=(*holdings.ledger, entry),
    )
