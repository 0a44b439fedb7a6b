"""The narration's sentences, for each weapon, maneuver and fate. They are English until shown."""

from starduel_rules.core.language import translatable
from starduel_rules.fleet.events import Attempt, Doom, Weapon

CRIPPLES: dict[Weapon, str] = {
    "phaser": translatable("{ship}'s phaser leaves {target} at 0 hull."),
    "torpedo": translatable("{ship}'s torpedo leaves {target} at 0 hull."),
    # Translators: The blast is that of the ship's own explosion.
    "blast": translatable("{ship}'s blast leaves {target} at 0 hull."),
}
TEARS_INTO: dict[Weapon, str] = {
    "phaser": translatable("{ship}'s phaser tears into {target} for {damage}."),
    "torpedo": translatable("{ship}'s torpedo tears into {target} for {damage}."),
    "blast": translatable("{ship}'s blast tears into {target} for {damage}."),
}
HITS: dict[Weapon, str] = {
    "phaser": translatable("{ship}'s phaser hits {target} for {damage}."),
    "torpedo": translatable("{ship}'s torpedo hits {target} for {damage}."),
    "blast": translatable("{ship}'s blast hits {target} for {damage}."),
}
FIRES: dict[Weapon, str] = {
    "phaser": translatable("{ship} phaser at {target}: {dice}"),
    "torpedo": translatable("{ship} torpedo at {target}: {dice}"),
    "blast": translatable("{ship} blast at {target}: {dice}"),
}

MOVES = {
    # Translators: {place} is the number of a hex on the map, such as 0712.
    "helm": translatable("{ship} rolls {roll} and moves to {place}, facing {direction}"),
    "flight": translatable("{ship} rolls {roll} and runs to {place}, facing {direction}"),
    "drift": translatable("{ship} drifts to {place}, facing {direction}"),
    "ram": translatable("{ship} lurches to {place}, facing {direction}"),
}
MOVES_OFF_THE_MAP = {
    "flight": translatable("{ship} rolls {roll} and runs off the map, facing {direction}"),
    "drift": translatable("{ship} drifts off the map, facing {direction}"),
}

TRIES: dict[Attempt, str] = {
    "alpha_strike": translatable("{ship} tries its alpha strike on {target}"),
    "board": translatable("{ship} tries its boarding on {target}"),
    "self_destruct": translatable("{ship} tries its self-destruct"),
    "surrender": translatable("{ship} tries its surrender"),
    "damage_control": translatable("{ship} tries its damage control"),
}
TRIES_IN_VAIN: dict[Attempt, str] = {
    "alpha_strike": translatable("{ship} tries its alpha strike on {target}, but no longer can"),
    "board": translatable("{ship} tries its boarding on {target}, but no longer can"),
    "self_destruct": translatable("{ship} tries its self-destruct, but no longer can"),
    "surrender": translatable("{ship} tries its surrender, but no longer can"),
    "damage_control": translatable("{ship} tries its damage control, but no longer can"),
}
CALLED_OFF: dict[Attempt, str] = {
    # Translators: {reason} is a whole clause, such as "the target was gone".
    "alpha_strike": translatable("{ship}'s alpha strike on {target} is called off: {reason}."),
    "board": translatable("{ship}'s boarding on {target} is called off: {reason}."),
    "self_destruct": translatable("{ship}'s self-destruct is called off: {reason}."),
    "surrender": translatable("{ship}'s surrender is called off: {reason}."),
    "damage_control": translatable("{ship}'s damage control is called off: {reason}."),
}
BOARDS = {
    "taken": translatable("{ship} boards {target}, and takes it."),
    "repelled": translatable("{ship} boards {target}, and is thrown back."),
    "trap": translatable("{ship} boards {target}, and it's a trap."),
}

MEETS_DOOM: dict[Doom, str] = {
    "strikes": translatable("{ship} strikes its colors."),
    "abandoned": translatable("{ship} is abandoned."),
    "sitting_duck": translatable("{ship} is a sitting duck."),
    "venting": translatable("{ship} is venting atmosphere, and loses crew."),
    "repairs": translatable("{ship} makes emergency repairs."),
    "stall": translatable("{ship} stalls its engines."),
    "spite": translatable("{ship} fires everything, out of spite."),
    "breach": translatable("{ship} has a core breach."),
    "miracle": translatable("{ship} is made whole by a miracle."),
    "stabilized": translatable("{ship} stabilizes."),
    "rams": translatable("{ship} turns on the nearest enemy, to ram it."),
}
"""An explosion has a line of its own, and to stay disabled is no news."""

LEAVES = {
    "escaped": ("💨", translatable("{ship} escapes.")),
    "abandoned": ("🚪", translatable("{ship} has no crew left.")),
    "prize": ("🏴", translatable("{ship} is captured by the victor.")),
    "scuttled": ("🧨", translatable("{ship} was rigged all along, and is lost.")),
    "through": ("🚪", translatable("{ship} is safely through the gate.")),
    "wrecked": ("☠️", translatable("{ship} is wrecked.")),
}
