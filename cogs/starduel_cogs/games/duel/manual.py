"""The Duel's pages of `/rules`."""

from starduel_rules.duel import tables


def _listed(table: dict[str, int] | dict[str, float], sign: str) -> str:
    return " · ".join(f"{name} {sign}{value:g}" for name, value in table.items())


PAGES = {
    "A turn": (
        "**1. Fire.** Each ship rolls 2d6 and deals its Offensive Value ÷ the roll, rounded down, "
        "so low rolls hit hardest. Fire is simultaneous†, and a ship at 0 is destroyed.",
        "**2. Declare** Fight or Flee, in secret†.",
        "**3. Flee.** If both flee, the battle is over. If one does, it escapes when "
        "2d6 − 7 + its warp bonus − the pursuer's is above 0.",
        "**4. Repair.** Each ship regains its DamCon, up to its maximum†.",
    ),
    "Points": (
        "The captains share 4 points†:\n"
        "**4** enemy destroyed\n**3** enemy fled\n**2** both fled, both destroyed, or stalemate\n"
        "**1** you fled\n**0** you were destroyed, resigned or forfeited",
        "A battle is a stalemate† after its last turn, or at once if neither ship could ever die.",
    ),
    "Ships": (
        "**Defensive Value** is explosion strength × tech × box, rounded down.",
        "**Offensive Value** adds up each weapon's damage against the target's best defense for "
        "that weapon, × the firer's tech and box. `/ship show` works it out.",
        "**Tech** " + _listed({k: float(v) for k, v in tables.TECH_MULTIPLIER.items()}, "×"),
        "**Box** " + _listed(tables.BOX_MULTIPLIER, "×"),
        "**Warp** " + _listed(tables.WARP_BONUS, "+"),
        "**Defenses** " + ", ".join(tables.DEFENSES.names),
        "**Weapons** " + ", ".join(tables.WEAPONS.names),
    ),
    "Gambits": (
        "This optional rule is our own†. Each ship has **3 batteries**, and two more orders each "
        "use one.",
        "**Overload** doubles your next volley, but it deals nothing if its target chose Evade.",
        "**Evade** halves your next volley, and you do not pursue an enemy that flees.",
        "So Overload beats Fight, Fight beats Evade, and Evade beats Overload. The battery is "
        "spent whatever happens, and the first volley is always plain.",
    ),
    "Optional rules": (
        "Each is off unless the `/challenge`, or the server's `/settings rules`, turns it on.",
        "**Attrition.** A ship's damage shrinks with its Defensive Value. It flees at −1 below "
        "half, and at −2 below a quarter.",
        "**Systems†.** A ship's repair rating adds to its DamCon, and double weapons double its "
        "Offensive Value.",
    ),
}
