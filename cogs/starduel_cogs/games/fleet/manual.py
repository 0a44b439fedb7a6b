"""Fleet Captain's pages of `/rules`. A test holds their figures to the rules."""

from starduel_rules.core.language import translatable

TERRAIN = translatable(
    "Asteroids block shots, and deal a ship 2 for each hex that it enters. A nebula "
    "halves the range into it and out of it."
)

PAGES = {
    translatable("Fleet Captain: a turn"): (
        translatable("Each player sends one secret set of orders, and the rest is played out."),
        translatable(
            "**Power.** One die each goes to movement, shields and weapons. You choose for the "
            "flagship, and the other ships roll for it."
        ),
        translatable(
            "**Cards.** Eight are dealt†. A ship moves on the first black card within its crew "
            "rating, and fires on the first red one. A maneuver replaces its fire, and needs a "
            "face card within its captain rating. The flagship needs no card."
        ),
        translatable(
            "**Moving.** The movement roll ÷ 1, 2 or 3 by size. A ship that did not move drifts."
        ),
        translatable(
            "**Firing.** Range is the size of the weapons die. Phasers fire all round, at the "
            "nearest 1, 2 or 3 enemies. The torpedo fires ahead: a size up on the centerline, +1 "
            "beside it."
        ),
        translatable(
            "**The end†.** The last side fighting wins 4–0, or 3–1 if any enemy escaped. After 12 "
            "turns, the side that lost less wins 3–1."
        ),
    ),
    translatable("Fleet Captain: missions"): (
        translatable(
            "Missions and terrain are our own†. Winning one is worth 3–1, and wiping out the "
            "enemy still wins."
        ),
        translatable(
            "**Beacon.** After each turn, the bigger force within 2 hexes of the beacon scores. "
            "Ships at 0 hull do not count. After a score, the beacon jumps to the spot that is "
            "marked as its next. The first to 3 wins, or whoever leads after turn 9."
        ),
        translatable(
            "**Convoy.** A steers 3 unarmed freighters, which are through once they come within 2 "
            "hexes of the gate. B raids them. A freighter at 0 hull is wrecked. A wins if 2 are "
            "through by turn 9, and otherwise B does."
        ),
        translatable(
            "**Salvage.** A ship that passes within 1 hex of a derelict takes it in tow. One that "
            "ends a turn at 0 hull, or is lost, drops all that it tows. Hold 4 of the 7 after "
            "any turn to win, or the most after turn 9."
        ),
        TERRAIN,
    ),
    translatable("Fleet Captain: attack chart"): (
        translatable(
            "Only an attack roll above the shield roll hurts. It deals attack ÷ shield, rounded "
            "down."
        ),
        translatable(
            "Mean damage; attack dice down, shields across:\n"
            "```\n"
            "      d4  d6  d8 d10 d12\n"
            "  d4 0.8 0.5 0.4 0.3 0.3\n"
            "  d6 1.4 1.0 0.7 0.6 0.5\n"
            "  d8 2.0 1.4 1.1 0.9 0.7\n"
            " d10 2.5 1.9 1.4 1.2 1.0\n"
            " d12 3.1 2.3 1.8 1.5 1.2\n"
            " d20 5.2 3.9 3.2 2.7 2.3\n"
            "```"
        ),
    ),
    translatable("Fleet Captain: Doom"): (
        translatable("A ship at 0 hull rolls a d6 each turn, and a flagship 2d6. It then…"),
        translatable(
            "**1** strikes its colors\n"
            "**2** breaks up\n"
            "**3** is abandoned\n"
            "**4** is a sitting duck\n"
            "**5** is venting atmosphere, and loses crew\n"
            "**6** makes emergency repairs\n"
            "**7** makes emergency repairs\n"
            "**8** makes emergency repairs\n"
            "**9** stalls its engines\n"
            "**10** fires everything, out of spite\n"
            "**11** has a core breach\n"
            "**12** is made whole by a miracle"
        ),
        translatable(
            "An explosion hits friend and foe within 1, 2 or 3 hexes. At 0 hull a ship can also "
            "self-destruct†, be boarded from within 3 hexes†, or surrender, perhaps with charges "
            "secretly rigged for whoever boards it‡."
        ),
        translatable(
            "The roll comes first, and a repair cancels a self-destruct or a surrender. So either "
            "works at most 15 times in 100, or 28 for a flagship."
        ),
    ),
    translatable("Fleet Captain: optional rules"): (
        translatable(
            "**Stabilize‡.** In place of Doom, a ship at 0 hull is disabled. It explodes on a 1, "
            "and on a 6 (flagship 5 or 6) gets one die back, to go where you choose. A side whose "
            "ships are all disabled has lost†, in a mission too."
        ),
        translatable("**Damage control‡.** A maneuver that restores 1, 2 or 3 hull."),
        translatable(
            "**Ramming‡.** A doomed ship lurches into the nearest one before it explodes."
        ),
        translatable(
            "**Doom ramming‡.** On a Doom roll of 4, the ship rams the nearest enemy within 6 "
            "hexes†, and explodes there. It and Stabilize exclude each other."
        ),
        translatable(
            "**Armor‡.** Plating adds 1 to shield rolls, ablative soaks the first 1, 2 or 3 "
            "damage, and rockets give two shield rolls against torpedoes."
        ),
    ),
}
