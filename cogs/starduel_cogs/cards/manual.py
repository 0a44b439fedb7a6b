"""`/help` and `/rules`."""

import discord

from starduel_cogs.cards.card import Card, embed
from starduel_cogs.controls.control import Item
from starduel_cogs.controls.pages import RulesTopic
from starduel_cogs.controls.tactics import Practise
from starduel_rules.duel import DUEL, tables
from starduel_rules.fleet import FLEET
from starduel_rules.fleet.attack import DICE, mean_damage
from starduel_rules.fleet.doom import CHART
from starduel_rules.fleet.narration import DOOMS


def practice_buttons() -> list[Item]:
    duel = Practise(game=DUEL.name, level="Commander")
    return [
        duel.button("Practice", discord.ButtonStyle.success),
        duel.but(game=FLEET.name).button("Practice with a fleet"),
    ]


def help_card() -> Card:
    return Card(
        embed=embed(
            "Starduel",
            "**Your first battle**\n"
            "Press **Practice**, or type `/practice`. You need no ship, and it explains itself. "
            "Each turn the ships fire, and you secretly press **Fight** or **Flee**.",
            "A kill is worth 4 points, and driving the enemy off 3. Escaping earns 1, "
            "and being destroyed 0.",
            "**Then**\n"
            "`/challenge` a person\n"
            "`/ship build` a ship of your own\n"
            "`/fleet challenge` on a hex map\n"
            "`/campaign create` a league",
            "**Along the way**\n"
            "`/me waiting` lists your turns\n"
            "`/orders` plays while you are away\n"
            "`/battle list` finds one to watch\n"
            "`/rules` has the arithmetic",
        ),
        rows=[practice_buttons()],
    )


def _listed(table: dict[str, int] | dict[str, float], sign: str) -> str:
    return " · ".join(f"{name} {sign}{value:g}" for name, value in table.items())


def _attack_chart() -> str:
    rows = [["", *(f"d{die}" for die in DICE[:-1])]]
    rows += [[f"d{a}", *(f"{mean_damage(a, s):.1f}" for s in DICE[:-1])] for a in DICE]
    return "\n".join("".join(cell.rjust(4) for cell in row) for row in rows)


RULES = {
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
    "Optional rules": (
        "Both are off unless the `/challenge` turns them on.",
        "**Attrition.** A ship's damage shrinks with its Defensive Value. It flees at −1 below "
        "half, and at −2 below a quarter.",
        "**Systems†.** A ship's repair rating adds to its DamCon, and double weapons double its "
        "Offensive Value.",
    ),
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


def rules_card(topic: str) -> Card:
    shown = embed(f"Rules · {topic}", *RULES[topic])
    shown.set_footer(
        text="The Duel is by SmileyLich, and Fleet Captain by Jeff Rients. "
        "† marks a ruling of ours, and ‡ a proposal by one of Rients' readers."
    )
    options = [discord.SelectOption(label=name, default=name == topic) for name in RULES]
    return Card(embed=shown, rows=[[RulesTopic().menu("Topic", options)]])
