"""What an entrant owns between battles, and what their income buys."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from starduel_rules.core.frozen import Frozen
from starduel_rules.core.logistics import Logistics
from starduel_rules.core.refusal import Refusal

MOST_BERTHS = 12
BASE_INCOME_PERCENT, PERCENT_PER_POINT_DROPPED = 40, 12


class Berth(Frozen):
    sheet: dict[str, Any]
    damage: int = 0
    lost: bool = False
    """The ship is gone, and its berth can be filled with another of the same design."""


class Holdings(Frozen):
    name: str
    berths: tuple[Berth, ...]
    allowance: int
    """What the entrant's strongest sortie was worth at sign-up. Income is a share of it."""
    credits: int = 0
    sent: tuple[int, ...] = ()
    """The berths that are away at a battle."""


class Plan(Frozen):
    send: tuple[int, ...]
    repair: bool = True


@dataclass(frozen=True)
class Quartermaster:
    """Half a ship's price buys its hull, and the other half makes it whole."""

    logistics: Logistics[Any]
    options: Any
    seats: int

    def enrol(self, designs: Sequence[Any]) -> Holdings:
        ships = [ship for design in designs for ship in self.logistics.ships(design)]
        berths = tuple(Berth(sheet=ship.model_dump(mode="json")) for ship in ships)
        prices = sorted(map(self.price, berths), reverse=True)
        return Holdings(
            name=designs[0].name, berths=berths, allowance=sum(prices[: self.most_sent])
        )

    @property
    def most_sent(self) -> int:
        return self.logistics.most_sent(self.seats)

    def ship(self, berth: Berth) -> Any:
        return self.logistics.ship_type.model_validate(berth.sheet)

    def price(self, berth: Berth) -> int:
        return self.logistics.price(self.ship(berth), self.options)

    def health(self, berth: Berth) -> float:
        return 0 if berth.lost else 1 - berth.damage / self.logistics.toughness(self.ship(berth))

    def has_choice(self, holdings: Holdings) -> bool:
        berths = holdings.berths
        worn = any(berth.lost or berth.damage for berth in berths)
        return len(berths) > self.most_sent or (worn and len(berths) > 1)

    def usual_plan(self, holdings: Holdings) -> Plan:
        """The ships that are worth most as they stand, and then replacements."""
        berths = holdings.berths

        def worth(number: int) -> tuple[float, int]:
            return self.health(berths[number]) * self.price(berths[number]), -number

        return Plan(send=tuple(sorted(sorted(range(len(berths)), key=worth)[-self.most_sent :])))

    def check(self, holdings: Holdings, plan: Plan) -> None:
        known = set(plan.send) <= set(range(len(holdings.berths)))
        if not known or not 1 <= len(set(plan.send)) == len(plan.send) <= self.most_sent:
            raise Refusal(f"Send at least one of your ships, and at most {self.most_sent}.")

    def carry_out(self, holdings: Holdings, plan: Plan) -> Holdings:
        """Mends the ships to be sent, then replaces, and with anything left mends the reserve."""
        berths, credits = list(holdings.berths), holdings.credits
        afloat = [number for number in plan.send if not berths[number].lost]
        reserve = [n for n, berth in enumerate(berths) if n not in plan.send and not berth.lost]
        for number in [*afloat, *(n for n in plan.send if n not in afloat), *reserve]:
            berth = berths[number]
            half, full = -(-self.price(berth) // 2), self.logistics.toughness(self.ship(berth))
            if berth.lost:
                # A hull alone is a wreck, so one is bought only if it can be half mended too.
                # An entrant with nothing else to fly gets that much whatever they can pay.
                least = half + -(-half // 2)
                if credits < least and any(not berths[n].lost for n in plan.send):
                    continue
                credits = max(credits, least) - half
                berth = berth.but(lost=False, damage=full - 1)
            elif not plan.repair:
                continue
            mended = min(berth.damage, credits * full // half)
            credits -= -(-mended * half // full)
            berths[number] = berth.but(damage=berth.damage - mended)
        sent = tuple(number for number in plan.send if not berths[number].lost)
        return holdings.but(berths=tuple(berths), credits=credits, sent=sent)

    def sortie(self, holdings: Holdings) -> tuple[list[Any], list[int]]:
        """The designs that go to battle, and each ship's damage."""
        away = [holdings.berths[number] for number in holdings.sent]
        designs = self.logistics.designs(holdings.name, [self.ship(berth) for berth in away])
        return designs, [berth.damage for berth in away]

    def bring_home(
        self, sides: Sequence[Holdings], state: Any, gave_up: Sequence[int]
    ) -> list[Holdings]:
        """A side that gives up loses what it left on the field: fleeing is the way to keep it."""
        berths = [list(holdings.berths) for holdings in sides]
        away = [(side, number) for side, holdings in enumerate(sides) for number in holdings.sent]
        for (side, number), fate in zip(away, self.logistics.fates(state), strict=True):
            holder, damage, escaped = fate
            holder = None if holder in gave_up and not escaped else holder
            ship = berths[side][number].but(damage=damage)
            berths[side][number] = ship if holder == side else ship.but(damage=0, lost=True)
            if holder == 1 - side and len(berths[1 - side]) < MOST_BERTHS:
                berths[1 - side].append(ship)
        return [h.but(berths=tuple(own), sent=()) for h, own in zip(sides, berths, strict=True)]


def paid(holdings: Holdings, points: int) -> Holdings:
    """Whoever did worst gets most, so that one bad round does not snowball."""
    percent = BASE_INCOME_PERCENT + PERCENT_PER_POINT_DROPPED * (4 - points)
    return holdings.but(credits=holdings.credits + holdings.allowance * percent // 100)
