"""Fleet Captain's pages of `/rules`."""

from starduel_rules.fleet.attack import DICE, mean_damage
from starduel_rules.fleet.doom import CHART
from starduel_rules.fleet.narration import DOOMS


def _attack_chart() -> str:
    rows = [["", *(f"d{die}" for die in DICE[:-1])]]
    rows += [[f"d{a}", *(f"{mean_damage(a, s):.1f}" for s in DICE[:-1])] for a in DICE]
    return "\n".join("".join(cell.rjust(4) for cell in row) for row in rows)


PAGES = {
    "Fleet Captain: a turn": (
        "Each player sends one secret set of orders, and the rest is played out.",
        "**Power.** One die each goes to movement, shields and weapons. You choose for the "
        "flagship, and the other ships roll for it.",
        "**Cards.** Eight are dealt†. A ship moves on the first black card within its crew rating, "
        "and fires on the first red one. A maneuver replaces its fire, and needs a face card "
        "within its captain rating. The flagship needs no card.",
        "**Moving.** The movement roll ÷ 1, 2 or 3 by size. A ship that did not move drifts.",
        "**Firing.** Range is the size of the weapons die. Phasers fire all round, at the nearest "
        "1, 2 or 3 enemies. The torpedo fires ahead: a size up on the centerline, +1 beside it.",
        "**The end†.** The last side fighting wins 4–0, or 3–1 if any enemy escaped. After 12 "
        "turns, the side that lost less wins 3–1.",
    ),
    "Fleet Captain: attack chart": (
        "Only an attack roll above the shield roll hurts. It deals attack ÷ shield, rounded down.",
        f"Mean damage; attack dice down, shields across:\n```\n{_attack_chart()}\n```",
    ),
    "Fleet Captain: Doom": (
        "A ship at 0 hull rolls a d6 each turn, and a flagship 2d6. It then…",
        "\n".join(f"**{roll}** {DOOMS[result]}" for roll, result in CHART.items()),
        "An explosion hits friend and foe within 1, 2 or 3 hexes. At 0 hull a ship can also "
        "self-destruct†, be boarded from within 3 hexes†, or surrender, perhaps with charges "
        "secretly rigged for whoever boards it‡.",
    ),
    "Fleet Captain: optional rules": (
        "**Stabilize‡.** In place of Doom, a ship at 0 hull is disabled. It explodes on a 1, and "
        "on a 6 (flagship 5 or 6) gets one die back.",
        "**Damage control‡.** A maneuver that restores 1, 2 or 3 hull.",
        "**Ramming‡.** A doomed ship lurches into the nearest one before it explodes.",
        "**Armor‡.** Plating adds 1 to shield rolls, ablative soaks the first 1, 2 or 3 damage, "
        "and rockets give two shield rolls against torpedoes.",
    ),
}
