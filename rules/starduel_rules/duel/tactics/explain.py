"""Why a match is a poor one, in a sentence addressed to the first ship's captain."""

from starduel_rules.core.language import number, tr, translatable
from starduel_rules.core.phrases import percentage
from starduel_rules.duel.narration import ENDLESS
from starduel_rules.duel.ship import Ship
from starduel_rules.duel.tables import DAMAGE, MEAN_SHARE
from starduel_rules.duel.tactics.odds import Odds

MISMATCH = 0.75

_UNSHIELDED = DAMAGE["Shields (regular)"]

# Each is by the weaker ship: the captain's own, and then the enemy.
_TOUGHER = (
    translatable("A poor match: their Defensive Value is {more} against {less}."),
    translatable("A poor match: your Defensive Value is {more} against {less}."),
)
_HARDER_HITTING = (
    translatable("A poor match: their Offensive Value is {more} against {less}."),
    translatable("A poor match: your Offensive Value is {more} against {less}."),
)
_MENDING = (
    translatable("A poor match: their DamCon of {repairs} undoes {share} of your usual volley."),
    translatable("A poor match: your DamCon of {repairs} undoes {share} of their usual volley."),
)
_BLUNTING = (
    translatable(
        "A poor match: their {defense} cuts your {weapon} from {usual} to {blunted}, "
        "leaving an Offensive Value of {less} against {more}."
    ),
    translatable(
        "A poor match: your {defense} cuts their {weapon} from {usual} to {blunted}, "
        "leaving an Offensive Value of {less} against {more}."
    ),
)


def explain(own: Ship, enemy: Ship, chances: Odds) -> str | None:
    """None for a fair match."""
    if chances.stalemate == 1 and chances.turns == 1:
        return tr(ENDLESS)
    if chances.stalemate > 0.5:
        return tr("Neither ship is likely to wear the other down in time: expect a stalemate.")
    if chances.both_destroyed > MISMATCH:
        return tr("Each ship hits so hard that both will most likely be destroyed together.")
    if max(chances.a_wins, chances.b_wins) < MISMATCH:
        return None
    ships = own, enemy
    weak = 1 if chances.a_wins > chances.b_wins else 0
    under, over = chances.position.ships[weak], chances.position.ships[1 - weak]
    dealt, taken = under.offense[1 - weak], over.offense[weak]
    tougher = tr(_TOUGHER[weak], more=number(over.max_defense), less=number(under.max_defense))
    harder_hitting = tr(_HARDER_HITTING[weak], more=number(taken), less=number(dealt))
    # Each cause comes with how many times over it favours the winner; the largest is named.
    causes = {tougher: over.max_defense / under.max_defense, harder_hitting: taken / max(1, dealt)}
    if over.repairs and dealt:
        mended = min(1, over.repairs / (dealt * MEAN_SHARE))
        sentence = tr(_MENDING[weak], repairs=number(over.repairs), share=percentage(mended))
        causes[sentence] = 1 / max(1 - mended, 0.01)
    if taken > dealt and (blunted := _most_blunted(ships[weak], ships[1 - weak])):
        weapon, defense = blunted
        sentence = tr(
            _BLUNTING[weak],
            defense=defense,
            weapon=weapon,
            usual=number(_UNSHIELDED[weapon]),
            blunted=number(DAMAGE[defense][weapon]),
            less=number(dealt),
            more=number(taken),
        )
        causes[sentence] = taken / max(1, dealt) + 0.01
    return max(causes, key=causes.__getitem__)


def _most_blunted(firer: Ship, target: Ship) -> tuple[str, str] | None:
    """The weapon that loses most damage to a defense, compared with regular shields."""
    lost = {
        (weapon, defense): count * (_UNSHIELDED[weapon] - DAMAGE[defense][weapon])
        for weapon, count in firer.weapons.items()
        for defense in target.defenses
        if DAMAGE[defense][weapon] * 2 <= _UNSHIELDED[weapon]
    }
    return max(lost, key=lost.__getitem__, default=None)
