"""Fleet battles set out by hand, and played with chosen cards and dice."""

from dataclasses import replace

from starduel_rules.core.dice import SeededDice
from starduel_rules.fleet import FLEET, Fleet, FleetOptions, FleetOrder, ShipOrder

A, B = 0, 1
_PAIR = Fleet(name="Pair", ships=[{"size": "Cruiser", "hull": 10}] * 2)
_CRUISERS = FLEET.start([(A, _PAIR), (B, _PAIR)], FleetOptions(), None).state.ships[1::2]


def vessel(side, at, **changes):
    """Unchanged, a cruiser with 10 hull, crew 2-7 and captain JQ. A faces east and B west."""
    return replace(_CRUISERS[side], at=at, **changes)


def field(*ships, alone=False, **options):
    """The ships are numbered as given, and any mission's own follow them. There is no terrain.

    Unless they are `alone`, each side also has a ship in a southern corner, out of all range.
    """
    start = FLEET.start([(A, _PAIR), (B, _PAIR)], FleetOptions(**options), SeededDice("", 0))
    reserves = () if alone else (vessel(A, (0, 14)), vessel(B, (46, 14)))
    ships = [replace(ship, marker=f"{ship.marker[0]}{n + 1}") for n, ship in enumerate(ships)]
    state = start.state.but(ships=(*ships, *start.state.ships[4:], *reserves))
    return staged(state, asteroids=(), nebulae=())


def staged(state, **theatre):
    return state.but(theatre=state.theatre.but(**theatre))


class Table:
    """Deals the given cards and then blanks, and rolls the given dice and then ones."""

    def __init__(self, cards, rolls):
        ranks = ["A", *range(2, 11), *"JQK"]
        self.deck = [f"{rank}{suit}" for suit in "♠♣♥♦" for rank in ranks]
        blanks = (rank + suit for rank in ("A", "10") for suit in "♠♣♥♦")
        self.cards = [*cards, *(card for card in blanks if card not in cards)]
        self.rolls = list(rolls)
        self.dice = []
        """The size of each die that was asked for."""

    def roll(self, sides):
        if sides > 20:
            assert sides == len(self.deck)
            index = self.deck.index(self.cards.pop(0))
            del self.deck[index]
            return index + 1
        self.dice.append(sides)
        roll = self.rolls.pop(0) if self.rolls else 1
        assert roll <= sides
        return roll


def table_for(state, cards="", rolls=(), power=1, initiative=(6, 1)):
    """Unchanged, A goes first, and a ship's dice go to movement, shields and weapons by size."""
    crewed = sum(ship.status == "fighting" and not ship.flagship for ship in state.ships)
    return Table(cards.split(), [*[power] * crewed, *initiative, *rolls])


def play(state, orders=None, cards="", rolls=(), table=None, **flagships):
    """Ships drift unless told otherwise. An order is a helm's name, or a ShipOrder's fields."""
    given = {n: {"helm": o} if isinstance(o, str) else o for n, o in (orders or {}).items()}
    fleets = {}
    for side in (A, B):
        ships = {n: ShipOrder(**{"helm": "drift"} | given.get(n, {})) for n in state.fighting(side)}
        fleets[side] = FleetOrder(ships=ships, **flagships)
        FLEET.check(FLEET.view(state, side), side, fleets[side])
    return FLEET.resolve(state, fleets, table or table_for(state, cards, rolls))


def of(step, kind, ship=None):
    return [e for e in step.events if e.kind == kind and ship in {None, getattr(e, "ship", None)}]


def shots(step, ship=0):
    return [(shot.target, shot.weapon, shot.attack_die) for shot in of(step, "shot", ship)]
