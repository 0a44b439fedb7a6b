"""The pages of `/rules` about campaigns and wars. A test holds their figures to the rules."""

from starduel_rules.core.language import translatable

PAGES = {
    translatable("Campaigns"): (
        translatable(
            "Campaigns are our own addition†. Each round pairs the players, and each battle shares "
            "4 points. In a **league**, everybody meets everybody. In a **Swiss**, players with "
            "like scores meet. In a **series**, two players meet several times."
        ),
        translatable(
            "In a **knockout**, or cup, the loser is out. After a draw, the better seed goes "
            "through."
        ),
        translatable(
            "Damage and losses usually carry over. After each round you get credits to mend your "
            "ships, and a loser gets more."
        ),
        translatable(
            "When a round's time ends, the computer finishes its battles. If you give no order for "
            "2 rounds in a row, you are dropped."
        ),
    ),
    translatable("Wars"): (
        translatable(
            "Wars are our own addition†. Each round, every faction secretly moves each of its "
            "ships along one lane of the map, or holds. The computer plays any faction that nobody "
            "has."
        ),
        translatable(
            "Where two factions meet, they fight. The winner takes the world, and the loser falls "
            "back. A ship that is alone takes its world with no fight."
        ),
        translatable(
            "Each round you score the worth of your worlds. That is doubled in the last 2 rounds. "
            "Destroying a ship earns 1, and losing one costs 2. The highest score wins."
        ),
        translatable(
            "No enemy can enter your home world. A ship is mended there, and a lost one is rebuilt."
        ),
        translatable(
            "A daily war's orders close at the same hour each day. Its battles are fought for you, "
            "by your **Battle plan**."
        ),
    ),
    translatable("Pacts"): (
        translatable(
            "Some wars have pacts†. From round 2, you can offer one to another faction. Once it is "
            "accepted it is public, and lasts 3 rounds."
        ),
        translatable(
            "You can have one at a time. A faction that is in the lead alone cannot sign."
        ),
        translatable(
            "Allies fight side by side, and never take each other's worlds. What they win together "
            "goes to the stronger. Only one faction wins the war."
        ),
        translatable(
            "**Betray** is a secret order. It ends the pact just before the moves, and then "
            "everybody knows."
        ),
    ),
}
