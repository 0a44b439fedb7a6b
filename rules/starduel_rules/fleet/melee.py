"""A turn in progress: the ships as they now stand, and the blows that they deal each other."""

from collections.abc import Iterable

from starduel_rules.core.dice import Dice
from starduel_rules.fleet import events, hexes
from starduel_rules.fleet.attack import damage, resized
from starduel_rules.fleet.gunnery import Aim, aims
from starduel_rules.fleet.hexes import Hex
from starduel_rules.fleet.state import FleetState, Power, Vessel

RAMMING_RANGE = 3


class Melee:
    def __init__(self, state: FleetState, dice: Dice) -> None:
        self.state = state.but()
        self.ships: tuple[Vessel, ...] = self.state.ships
        self.theatre = state.theatre
        """The mission replaces this as the turn goes on."""
        self.roll = dice.roll
        self.events: list[events.Event] = []
        self.power: dict[int, Power] = {}
        self.sitting_ducks: set[int] = set()

    def is_fighting(self, number: int) -> bool:
        return self.ships[number].status == "fighting"

    def powered(self, number: int) -> Power:
        """Movement, shields and weapons, as far as the ship's state lets it use them."""
        return self.state.usable(self.ships[number], self.power[number])

    def bearing_on(self, number: int, only: int | None = None) -> list[Aim]:
        ship = self.ships[number]
        enemies = {
            enemy: self.ships[enemy].at
            for enemy in self.state.fighting(1 - ship.side)
            if only in {None, enemy}
        }
        die = self.powered(number)[2]
        return aims(
            ship.at,
            ship.facing,
            die,
            ship.rank,
            enemies,
            alpha=only is not None,
            terrain=self.state.terrain,
        )

    def fire(self, number: int, shots: list[Aim]) -> int:
        """Returns how many weapons fired: a shot can set off a blast that ends the rest."""
        fired = 0
        for aim in shots:
            if self.is_fighting(number) and self.is_fighting(aim.target):
                self._hit(number, aim, torpedo=aim.weapon == "torpedo")
                fired += 1
        return fired

    def risks(self, number: int, times: int) -> bool:
        """Whether the ship explodes, at so many times in 6."""
        roll = self.roll(6)
        self.events.append(events.Risk(ship=number, times=times, roll=roll))
        return roll <= times

    def mend(self, number: int, amount: int, roll: int | None = None) -> None:
        ship = self.ships[number]
        ship.hull, ship.stabilized = min(ship.full_hull, ship.hull + amount), False
        self.events.append(events.Mended(ship=number, roll=roll, hull=ship.hull))

    def ram(self, number: int) -> None:
        ship = self.ships[number]
        others = [n for n, each in enumerate(self.ships) if n != number and each.on_map]
        if (into := self.nearest(ship.at, others, RAMMING_RANGE)) is not None:
            self.lurch(number, into)

    def nearest(self, at: Hex, among: Iterable[int], reach: int) -> Hex | None:
        ranges = [(hexes.distance(at, self.ships[number].at), number) for number in among]
        near = [each for each in ranges if each[0] <= reach]
        return self.ships[min(near)[1]].at if near else None

    def lurch(self, number: int, into: Hex) -> None:
        ship = self.ships[number]
        if into != ship.at:
            self.events.append(
                events.Moved(
                    ship=number, how="ram", roll=None, path=(ship.at, into), facing=ship.facing
                )
            )
            ship.at = into

    def collide(self, number: int, damage: int) -> None:
        hull = self.ships[number].hull
        self.events.append(events.Collided(ship=number, damage=damage, hull_before=hull))
        self._hurt(number, damage)

    def explode(self, number: int, boarder: int | None = None) -> None:
        wreck = self.ships[number]
        wreck.status, wreck.rigged = "destroyed", False
        self.events.append(events.Exploded(ship=number, at=wreck.at))
        for other, ship in enumerate(self.ships):
            away = 0 if other == boarder else hexes.distance(wreck.at, ship.at)
            if self.is_fighting(other) and away <= wreck.rank:
                aim = Aim(other, "blast", resized(max(wreck.dice), 1 - away))
                self._hit(number, aim, torpedo=away == 0)

    def _hit(self, source: int, aim: Aim, *, torpedo: bool) -> None:
        target, shield_die = self.ships[aim.target], self.powered(aim.target)[1]
        attack = self.roll(aim.die)
        tries = 2 if torpedo and target.armor == "Rockets" else 1
        rolls = tuple(self.roll(shield_die) for _ in range(tries)) if shield_die else (1,)
        plating = int(target.armor == "Plating")
        dealt = damage(attack + aim.bonus, max(rolls) + plating)
        soaked = min(dealt, target.ablative)
        dealt -= soaked
        self.events.append(
            events.Shot(
                ship=source,
                target=aim.target,
                weapon=aim.weapon,
                attack_die=aim.die,
                attack_roll=attack,
                attack_bonus=aim.bonus,
                shield_die=shield_die,
                shield_rolls=rolls,
                shield_bonus=plating,
                soaked=soaked,
                damage=dealt,
                hull_before=target.hull,
            )
        )
        target.ablative -= soaked
        if dealt:
            self._hurt(aim.target, dealt)

    def _hurt(self, number: int, damage: int) -> None:
        ship = self.ships[number]
        ship.hull, ship.stabilized = max(0, ship.hull - damage), False
        if ship.is_freighter and not ship.hull:
            ship.status = "destroyed"
            self.events.append(events.Left(ship=number, how="wrecked"))
        elif number in self.sitting_ducks and self.risks(number, damage):
            self.explode(number)
