"""A fleet's sheet, and a list of fleets."""

from starduel_cogs.battles.naming import Style
from starduel_cogs.hangar.lore import lore_lines
from starduel_cogs.kit.card import Card, embed
from starduel_cogs.kit.text import bold, plain
from starduel_rules.core.language import tr, tr_as, tr_count, translatable_as
from starduel_rules.fleet import FLEET, Fleet, FleetState, Warship, christening
from starduel_rules.fleet.design import USUAL_BUDGET
from starduel_rules.fleet.stock import character_of
from starduel_rules.fleet.words import size_and_hull
from starduel_rules.referee.public import Battle

_ARMORS = {
    "Plating": translatable_as("armor", "plating"),
    "Ablative": translatable_as("armor", "ablative"),
    "Rockets": translatable_as("armor", "rockets"),
}


def summary(fleet: Fleet) -> str:
    ships = tr_count("{count} ship", "{count} ships", len(fleet.ships))
    points = tr_count("{count} point", "{count} points", sum(fleet.costs()))
    return f"{ships}, {points}"


def sheet(fleet: Fleet) -> str:
    cost, armored = sum(fleet.costs()), sum(fleet.costs(armor=True))
    if armored == cost:
        total = tr("Cost **{cost}**", cost=cost)
    else:
        total = tr("Cost **{cost}**, or {armored} under the Armor rule", cost=cost, armored=armored)
    return "\n".join([total, *ship_lines(fleet, plain)])


def fleet_card(fleet: Fleet, lead: str = "") -> Card:
    lines = filter(None, [bold(fleet.name), *lore_lines(fleet), _character(fleet), sheet(fleet)])
    return Card(lead, embed(tr("Fleet"), "\n".join(lines), budget_line(fleet)))


def built_in_lines() -> list[str]:
    return [f"• {fleet.name} · {summary(fleet)}" for fleet in FLEET.stock()]


def ship_lines(fleet: Fleet, style: Style = str) -> list[str]:
    return [
        f"#{number + 1} "
        + (f"{style(ship.name)}: " if ship.name else "")
        + f"{_particulars(ship, is_flagship=number == 0)} ({cost})"
        for number, (ship, cost) in enumerate(zip(fleet.ships, fleet.costs(), strict=True))
    ]


def _particulars(ship: Warship, *, is_flagship: bool) -> str:
    facts = [size_and_hull(ship.size, ship.hull)]
    if is_flagship:
        facts.append(tr("flagship"))
    else:
        facts += [tr("crew 2–{highest}", highest=ship.crew), ship.captain]
    if ship.armor in _ARMORS:
        facts.append(tr_as("armor", _ARMORS[ship.armor]))
    return ", ".join(facts)


def budget_line(fleet: Fleet) -> str:
    spare, armored = (USUAL_BUDGET - sum(fleet.costs(armor=armor)) for armor in (False, True))
    if spare < 0:
        line = "⚠️ " + tr(
            "{points} over the usual budget of {budget}: only for bigger battles.",
            points=-spare,
            budget=USUAL_BUDGET,
        )
    else:
        line = tr(
            "{points} to spare from the usual budget of {budget}.",
            points=spare,
            budget=USUAL_BUDGET,
        )
    if armored == spare:
        return line
    if armored < 0:
        margin = tr("Under the Armor rule: {points} over.", points=-armored)
    else:
        margin = tr("Under the Armor rule: {points} to spare.", points=armored)
    return f"{line}\n{'⚠️ ' if armored < 0 <= spare else ''}{margin}"


def ship_names(battle: Battle) -> list[str]:
    """By ship, for a battle that has begun."""
    fleets = [Fleet.of(seat.design) for seat in battle.seats]
    return christening.ship_names(fleets, FleetState.of(battle.view), battle.seal or "")


def _character(fleet: Fleet) -> str:
    english = character_of(fleet)
    return tr(english) if english else ""
