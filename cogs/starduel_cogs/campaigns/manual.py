"""The pages of `/rules` about campaigns and wars."""

from starduel_rules.referee.campaigns.attendance import ABSENCES_TO_DROP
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
    ),
}
