"""Every game's face, by the name of its rule set."""

from starduel_cogs.cards.duel.face import DuelFace
from starduel_cogs.cards.face import Face
from starduel_cogs.cards.fleet.face import FleetFace
from starduel_rules.duel import DUEL
from starduel_rules.fleet import FLEET
from starduel_rules.store.battle import Battle

FACES: dict[str, Face] = {DUEL.name: DuelFace(), FLEET.name: FleetFace()}


def face_of(battle: Battle) -> Face:
    return FACES[battle.terms.game]
