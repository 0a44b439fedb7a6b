"""The sentences from which a war's story is told, where there is a choice of them."""

from starduel_rules.core.language import tr, tr_count, translatable
from starduel_rules.war.state import Stance

WORDINGS = {
    "held": (
        translatable("{winner} held {world} against {loser}."),
        translatable("{loser} attacked {world}, but {winner} drove them off."),
        translatable("{winner} would not let {loser} have {world}."),
    ),
    "took": (
        translatable("{winner} took {world} from {loser}."),
        translatable("{winner} drove {loser} out of {world}."),
        translatable("{loser} lost {world} to {winner}."),
    ),
    "won": (
        translatable("{winner} beat {loser} to {world}."),
        translatable("{winner} beat {loser} in the fight for {world}."),
    ),
    "seized": (translatable("{winner} beat {loser} at {world}, and took it from {holder}."),),
    "saved": (translatable("{winner} saved {world} from {loser}, for their ally {holder}."),),
    "gave up": (translatable("{loser} saw {winner} coming in force, and gave up {world}."),),
    "backed off": (translatable("{loser} found {winner} too strong at {world}, and turned away."),),
    "upset": (translatable("Outgunned at {world}, {winner} still beat {loser}!"),),
    "drew": (translatable("{winner} fought {loser} to a standstill at {world}."),),
}
"""Each event has a few, which take turns."""


def toll(faction: str, lost: int, noun: str) -> str:
    if noun == "fleet":
        # Translators: an item of the list in "The battle cost {losses}."
        return tr_count(
            "{faction} {count} fleet", "{faction} {count} fleets", lost, faction=faction
        )
    # Translators: an item of the list in "The battle cost {losses}."
    return tr_count("{faction} {count} ship", "{faction} {count} ships", lost, faction=faction)


def choice(stance: Stance, target: str) -> str:
    if stance.target is not None:
        return tr("The Gallery chose to attack {faction}.", faction=target)
    if stance.kind == "defend":
        return tr("The Gallery chose to defend.")
    return tr("The Gallery chose to expand.")


def votes_for(stance: Stance, target: str, votes: int) -> str:
    if stance.target is not None:
        # Translators: an item of the list in "The votes were {votes}."
        return tr_count(
            "{count} to attack {faction}", "{count} to attack {faction}", votes, faction=target
        )
    if stance.kind == "defend":
        # Translators: an item of the list in "The votes were {votes}."
        return tr_count("{count} to defend", "{count} to defend", votes)
    # Translators: an item of the list in "The votes were {votes}."
    return tr_count("{count} to expand", "{count} to expand", votes)
