"""The Duel's pages of `/rules`."""

from starduel_rules.core.language import translatable

PAGES = {
    translatable("A turn"): (
        translatable(
            "**1. Fire.** Each ship rolls 2d6 and deals its Offensive Value ÷ the roll, rounded "
            "down, so low rolls hit hardest. Fire is simultaneous†, and a ship at 0 is destroyed."
        ),
        translatable("**2. Declare** Fight or Flee, in secret†."),
        translatable(
            "**3. Flee.** If both flee, the battle is over. If one does, it escapes when 2d6 − 7 + "
            "its warp bonus − the pursuer's is above 0."
        ),
        translatable("**4. Repair.** Each ship regains its DamCon, up to its maximum†."),
    ),
    translatable("Points"): (
        translatable(
            "The captains share 4 points†:\n"
            "**4** enemy destroyed\n"
            "**3** enemy fled\n"
            "**2** both fled, both destroyed, or stalemate\n"
            "**1** you fled\n"
            "**0** you were destroyed, resigned or forfeited"
        ),
        translatable(
            "A battle is a stalemate† after its last turn, or at once if neither ship could ever "
            "die."
        ),
    ),
    translatable("Ships"): (
        translatable("**Defensive Value** is explosion strength × tech × box, rounded down."),
        translatable(
            "**Offensive Value** adds up each weapon's damage against the target's best defense "
            "for that weapon, × the firer's tech and box. `/ship show` works it out."
        ),
        translatable("**Tech** 5X ×1 · 6X ×1.5 · 7X ×2.25 · 8X ×3.375 · 9X ×5.0625"),
        translatable("**Box** Mega ×1 · Super ×10 · God ×100 · Planet ×1000"),
        translatable(
            "**Warp** HWARP +0 · PWARP +1 · SlipStream +2 · QWARP +3 · TimeWarp +6 · LoopWarp +7"
        ),
        translatable(
            "**Defenses** Borg Adaption, Cloud (V'Ger), Holo Regenerating Forcefield, Neria Bendix "
            "Shields, PA Panels, Shields (regular), Skin, Solid Neutronium Hull, Temporal "
            "Exclusion Device, Temporal Shields, Tritanium Mesh Hull"
        ),
        translatable(
            "**Weapons** aBEAM, AMPB, CUT, DISR-10, PH-10, PH-11, PH-12, PH-16, PH-17, ST-DISR, "
            "aPL, ChrT, DRAIN, DRN, MetaT, OcPara, PPT, QPT, TIB, TPT"
        ),
    ),
    translatable("Gambits"): (
        translatable(
            "This optional rule is our own†. Each ship has **3 batteries**, and two more orders "
            "each use one."
        ),
        translatable(
            "**Overload** doubles your next volley, but it deals nothing if its target chose Evade."
        ),
        translatable(
            "**Evade** halves your next volley, and you do not pursue an enemy that flees."
        ),
        translatable(
            "So Overload beats Fight, Fight beats Evade, and Evade beats Overload. The battery is "
            "spent whatever happens, and the first volley is always plain."
        ),
    ),
    translatable("Optional rules"): (
        translatable(
            "Each is off unless the `/challenge`, or the server's `/settings rules`, turns it on."
        ),
        translatable(
            "**Attrition.** A ship's damage shrinks with its Defensive Value. It flees at −1 below "
            "half, and at −2 below a quarter."
        ),
        translatable(
            "**Systems†.** A ship's repair rating adds to its DamCon, and double weapons double "
            "its Offensive Value."
        ),
    ),
}
