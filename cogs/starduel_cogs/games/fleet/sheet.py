"""A fleet's sheet, and a list of fleets."""

from starduel_cogs.battles.naming import Style
from starduel_cogs.hangar.lore import lore_lines
from starduel_cogs.kit.card import Card, embed
from starduel_cogs.kit.text import bold, counted, plain
from starduel_rules.fleet import FLEET, Fleet, FleetState, christening
from starduel_rules.fleet.design import USUAL_BUDGET
from starduel_rules.fleet.stock import character_of
from starduel_rules.referee.public import Battle


def summary(fleet: Fleet) -> str:
    return f"{counted(len(fleet.ships), 'ship')}, {sum(fleet.costs())} points"


def sheet(fleet: Fleet) -> str:
    cost, armored = sum(fleet.costs()), sum(fleet.costs(armor=True))
    total = f"Cost **{cost}**" + (f", or {armored} under the Armor rule" if armored != cost else "")
    return "\n".join([total, *ship_lines(fleet, plain)])


def fleet_card(fleet: Fleet, lead: str = "") -> Card:
    lines = filter(None, [bold(fleet.name), *lore_lines(fleet), character_of(fleet), sheet(fleet)])
    return Card(lead, embed("Fleet", "\n".join(lines), budget_line(fleet)))


def built_in_lines() -> list[str]:
    return [f"• {fleet.name} · {summary(fleet)}" for fleet in FLEET.stock()]


def ship_lines(fleet: Fleet, style: Style = str) -> list[str]:
    return [
        f"#{number + 1} "
        + (f"{style(ship.name)}: " if ship.name else "")
        + f"{ship.size}, hull {ship.hull}, "
        + (f"crew 2–{ship.crew}, {ship.captain}" if number else "flagship")
        + (f", {ship.armor.lower()}" if ship.armor != "None" else "")
        + f" ({cost})"
        for number, (ship, cost) in enumerate(zip(fleet.ships, fleet.costs(), strict=True))
    ]


def budget_line(fleet: Fleet) -> str:
    spare, armored = (USUAL_BUDGET - sum(fleet.costs(armor=armor)) for armor in (False, True))
    if spare < 0:
        line = f"⚠️ {-spare} over the usual budget of {USUAL_BUDGET}: only for bigger battles."
    else:
        line = f"{spare} to spare from the usual budget of {USUAL_BUDGET}."
    if armored == spare:
        return line
    margin = f"{-armored} over" if armored < 0 else f"{armored} to spare"
    return f"{line}\n{'⚠️ ' if armored < 0 <= spare else ''}Under the Armor rule: {margin}."


def ship_names(battle: Battle) -> list[str]:
    """By ship, for a battle that has begun."""
    fleets = [Fleet.of(seat.design) for seat in battle.seats]
    return christening.ship_names(fleets, FleetState.of(battle.view), battle.seal or "")
