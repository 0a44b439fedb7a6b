"""Ships whose battles go the same way whatever the dice."""

from starduel_rules.duel import DUEL, Ship

ENTERPRISE, CARRIER = DUEL.stock()[-2:]


def sheet(name, **changes):
    """Unchanged, two of these take 5 to 30 a turn off 10,000: both outlast 200 turns."""
    return {
        "name": name,
        "tech": "5X",
        "box": "Mega",
        "explosion": 10_000,
        "damcon": 0,
        "warp": "PWARP",
        "defenses": "Shields",
        "weapons": "1 PPT",
    } | changes


def ship(name="Hulk", **changes):
    return Ship.model_validate(sheet(name, **changes))


ALWAYS_ESCAPES = {"warp": "LoopWarp"}
NEVER_ESCAPES = {"warp": "HWARP"}
KILLS_AT_ONCE = {"weapons": "1 OcPara"}
