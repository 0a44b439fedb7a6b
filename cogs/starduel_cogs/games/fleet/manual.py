"""Fleet Captain's pages of `/rules`."""

from starduel_rules.fleet.attack import DICE, mean_damage
from starduel_rules.fleet.doom import CHART, LAST_CHARGE_RANGE
from starduel_rules.fleet.missions import MISSIONS
from starduel_rules.fleet.narration import DOOMS
from starduel_rules.fleet.terrain import ASTEROID_DAMAGE


def _attack_chart() -> str:
    rows = [["", *(f"d{die}" for die in DICE[:-1])]]
    rows += [[f"d{a}", *(f"{mean_damage(a, s):.1f}" for s in DICE[:-1])] for a in DICE]
    return "\n".join("".join(cell.rjust(4) for cell in row) for row in rows)


TERRAIN = (
    f"Asteroids block shots, and deal a ship {ASTEROID_DAMAGE} for each hex that it enters. "
    "A nebula halves the range into it and out of it."
)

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
    "Fleet Captain: missions": (
        "Missions and terrain are our own†. Winning one is worth 3–1, and wiping out the enemy "
        "still wins.",
        *(
            f"**{name.title()}.** {' '.join(each.rules)}"
            for name, each in MISSIONS.items()
            if each.rules
        ),
        TERRAIN,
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
        "The roll comes first, and a repair cancels a self-destruct or a surrender. So either "
        "works at most 15% of the time, or 28% for a flagship.",
    ),
    "Fleet Captain: optional rules": (
        "**Stabilize‡.** In place of Doom, a ship at 0 hull is disabled. It explodes on a 1, and "
        "on a 6 (flagship 5 or 6) gets one die back, to go where you choose. A side whose "
        "ships are all disabled has lost†, in a mission too.",
        "**Damage control‡.** A maneuver that restores 1, 2 or 3 hull.",
        "**Ramming‡.** A doomed ship lurches into the nearest one before it explodes.",
        f"**Doom ramming‡.** On a Doom roll of 4, the ship rams the nearest enemy within "
        f"{LAST_CHARGE_RANGE} hexes†, and explodes there. It and Stabilize exclude each other.",
        "**Armor‡.** Plating adds 1 to shield rolls, ablative soaks the first 1, 2 or 3 damage, "
        "and rockets give two shield rolls against torpedoes.",
    ),
}
