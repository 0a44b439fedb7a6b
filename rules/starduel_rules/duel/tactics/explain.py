"""Why a match is a poor one, in a sentence addressed to the first ship's captain."""

from starduel_rules.duel.narration import ENDLESS
from starduel_rules.duel.ship import Ship
from starduel_rules.duel.tables import DAMAGE, MEAN_SHARE
from starduel_rules.duel.tactics.odds import Odds

MISMATCH = 0.75

_UNSHIELDED = DAMAGE["Shields (regular)"]


def explain(own: Ship, enemy: Ship, chances: Odds) -> str | None:
    """None for a fair match."""
    if chances.stalemate == 1 and chances.turns == 1:
        return ENDLESS
    if chances.stalemate > 0.5:
        return "Neither ship is likely to wear the other down in time: expect a stalemate."
    if chances.both_destroyed > MISMATCH:
        return "Each ship hits so hard that both will most likely be destroyed together."
    if max(chances.a_wins, chances.b_wins) < MISMATCH:
        return None
    ships = own, enemy
    if chances.a_wins > chances.b_wins:
        weak, winner, loser = 1, "your", "their"
    else:
        weak, winner, loser = 0, "their", "your"
    under, over = chances.position.ships[weak], chances.position.ships[1 - weak]
    dealt, taken = under.offense[1 - weak], over.offense[weak]
    # Each cause comes with how many times over it favours the winner; the largest is named.
    causes = {
        f"{winner} Defensive Value is {over.max_defense:,} against {under.max_defense:,}": (
            over.max_defense / under.max_defense
        ),
        f"{winner} Offensive Value is {taken:,} against {dealt:,}": taken / max(1, dealt),
    }
    if over.repairs and dealt:
        mended = min(1, over.repairs / (dealt * MEAN_SHARE))
        sentence = (
            f"{winner} DamCon of {over.repairs:,} undoes {mended:.0%} of {loser} usual volley"
        )
        causes[sentence] = 1 / max(1 - mended, 0.01)
    if taken > dealt and (blunted := _most_blunted(ships[weak], ships[1 - weak])):
        weapon, defense = blunted
        sentence = (
            f"{winner} {defense} cuts {loser} {weapon} "
            f"from {_UNSHIELDED[weapon]:,} to {DAMAGE[defense][weapon]:,}"
        )
        causes[f"{sentence}, leaving an Offensive Value of {dealt:,} against {taken:,}"] = (
            taken / max(1, dealt) + 0.01
        )
    cause = max(causes, key=causes.__getitem__)
    return f"A poor match: {cause}."


def _most_blunted(firer: Ship, target: Ship) -> tuple[str, str] | None:
    """The weapon that loses most damage to a defense, compared with regular shields."""
    lost = {
        (weapon, defense): count * (_UNSHIELDED[weapon] - DAMAGE[defense][weapon])
        for weapon, count in firer.weapons.items()
        for defense in target.defenses
        if DAMAGE[defense][weapon] * 2 <= _UNSHIELDED[weapon]
    }
    return max(lost, key=lost.__getitem__, default=None)
