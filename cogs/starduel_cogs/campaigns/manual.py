"""The pages of `/rules` about campaigns and wars."""

from starduel_rules.referee.campaigns.attendance import ABSENCES_TO_DROP
from starduel_rules.war.pacts import FIRST_ROUND_FOR_PACTS, ROUNDS_OF_A_PACT
from starduel_rules.war.state import DOUBLED_ROUNDS
from starduel_rules.war.turn import COST_OF_A_LOSS, POINTS_FOR_A_KILL

PAGES = {
    "Campaigns": (
        "Campaigns are our own addition†. Each round pairs the players, and each battle shares 4 "
        "points. In a **league**, everybody meets everybody. In a **Swiss**, players with like "
        "scores meet. In a **series**, two players meet several times.",
        "In a **knockout**, or cup, the loser is out. After a draw, the better seed goes through.",
        "Damage and losses usually carry over. After each round you get credits to mend your "
        "ships, and a loser gets more.",
        "When a round's time ends, the computer finishes its battles. If you give no order for "
        f"{ABSENCES_TO_DROP} rounds in a row, you are dropped.",
    ),
    "Wars": (
        "Wars are our own addition†. Each round, every faction secretly moves each of its ships "
        "along one lane of the map, or holds. The computer plays any faction that nobody has.",
        "Where two factions meet, they fight. The winner takes the world, and the loser falls "
        "back. A ship that is alone takes its world with no fight.",
        "Each round you score the worth of your worlds. That is doubled in the last "
        f"{DOUBLED_ROUNDS} rounds. Destroying a ship earns {POINTS_FOR_A_KILL}, and losing one "
        f"costs {COST_OF_A_LOSS}. The highest score wins.",
        "No enemy can enter your home world. A ship is mended there, and a lost one is rebuilt.",
        "A daily war's orders close at the same hour each day. Its battles are fought for you, by "
        "your **Battle plan**.",
    ),
    "Pacts": (
        f"Some wars have pacts†. From round {FIRST_ROUND_FOR_PACTS}, you can offer one to another "
        f"faction. Once it is accepted it is public, and lasts {ROUNDS_OF_A_PACT} rounds.",
        "You can have one at a time. A faction that is in the lead alone cannot sign.",
        "Allies fight side by side, and never take each other's worlds. What they win together "
        "goes to the stronger. Only one faction wins the war.",
        "**Betray** is a secret order. It ends the pact just before the moves, and then everybody "
        "knows.",
    ),
}
