"""The refusals that name a game's kind of design."""

from starduel_rules.core.language import translatable
from starduel_rules.core.nouns import ByNoun

# Of a player's own.
NONE_CALLED = ByNoun(
    ship=translatable("You have no ship called {name}."),
    fleet=translatable("You have no fleet called {name}."),
    other=translatable("You have no design called {name}."),
)
NAME_TAKEN = ByNoun(
    ship=translatable(
        "You already have a ship called {names}. "
        "Choose another name, or change that one with /ship edit."
    ),
    fleet=translatable(
        "You already have a fleet called {names}. "
        "Choose another name, or change that one with /fleet edit."
    ),
    other=translatable(
        "You already have a design called {names}. "
        "Choose another name, or change that one with /{command} edit."
    ),
)
TOO_MANY = ByNoun(
    ship=translatable(
        "That would give you {total} ships, and the most is {most}. Make room with /ship retire."
    ),
    fleet=translatable(
        "That would give you {total} fleets, and the most is {most}. Make room with /fleet retire."
    ),
    other=translatable(
        "That would give you {total} designs, and the most is {most}. "
        "Make room with /{command} retire."
    ),
)
BUILT_IN = ByNoun(
    ship=translatable("{name} is built in. Make one of your own with /ship copy."),
    fleet=translatable("{name} is built in. Make one of your own with /fleet copy."),
    other=translatable("{name} is built in. Make one of your own with /{command} copy."),
)
THE_LIBRARYS = ByNoun(
    ship=translatable(
        "{name} is the library's. Make one of your own with /ship copy. "
        "A referee can retire it, or copy a changed one over it, with library:True."
    ),
    fleet=translatable(
        "{name} is the library's. Make one of your own with /fleet copy. "
        "A referee can retire it, or copy a changed one over it, with library:True."
    ),
    other=translatable(
        "{name} is the library's. Make one of your own with /{command} copy. "
        "A referee can retire it, or copy a changed one over it, with library:True."
    ),
)

# Of the library.
NONE_SHELVED_CALLED = ByNoun(
    ship=translatable("The library has no ship called {name}. See /ship list."),
    fleet=translatable("The library has no fleet called {name}. See /fleet list."),
    other=translatable("The library has no design called {name}. See /{command} list."),
)
NAME_SHELVED = ByNoun(
    ship=translatable(
        "The library already has a ship called {names}. "
        "Choose another name, or import with replace set to True."
    ),
    fleet=translatable(
        "The library already has a fleet called {names}. "
        "Choose another name, or import with replace set to True."
    ),
    other=translatable(
        "The library already has a design called {names}. "
        "Choose another name, or import with replace set to True."
    ),
)
TOO_MANY_SHELVED = ByNoun(
    ship=translatable(
        "That would give the library {total} ships, and the most is {most}. "
        "Make room with /ship retire."
    ),
    fleet=translatable(
        "That would give the library {total} fleets, and the most is {most}. "
        "Make room with /fleet retire."
    ),
    other=translatable(
        "That would give the library {total} designs, and the most is {most}. "
        "Make room with /{command} retire."
    ),
)
NONE_SHELVED = ByNoun(
    ship=translatable(
        "The library has no ships yet. A referee can add some: /ship import library:True."
    ),
    fleet=translatable(
        "The library has no fleets yet. A referee can add some: /fleet import library:True."
    ),
    other=translatable(
        "The library has no designs yet. A referee can add some: /{command} import library:True."
    ),
)

# Of what may enter.
NOT_BUILT_IN = ByNoun(
    ship=translatable("{name} is not a built-in ship, as it must be here."),
    fleet=translatable("{name} is not a built-in fleet, as it must be here."),
    other=translatable("{name} is not a built-in design, as it must be here."),
)
NONE_ELIGIBLE = ByNoun(
    ship=translatable("No ship is eligible."),
    fleet=translatable("No fleet is eligible."),
    other=translatable("No design is eligible."),
)
MAKE_ONE = ByNoun(
    ship=translatable("Make one: /ship build."),
    fleet=translatable("Make one: /fleet build."),
    other=translatable("Make one: /{command} build."),
)
BRING_ANOTHER = ByNoun(
    ship=translatable("Bring another ship."),
    fleet=translatable("Bring another fleet."),
    other=translatable("Bring another design."),
)
NONE_TO_LEND = ByNoun(
    ship=translatable("No ship can be lent."),
    fleet=translatable("No fleet can be lent."),
    other=translatable("No design can be lent."),
)
NONE_BUILT_IN_FITS = ByNoun(
    ship=translatable("No built-in ship meets the cap and the bans."),
    fleet=translatable("No built-in fleet meets the cap and the bans."),
    other=translatable("No built-in design meets the cap and the bans."),
)
NONE_SHELVED_FITS = ByNoun(
    ship=translatable("No ship in the library meets the cap and the bans."),
    fleet=translatable("No fleet in the library meets the cap and the bans."),
    other=translatable("No design in the library meets the cap and the bans."),
)
NO_LONGER_ALLOWED = ByNoun(
    ship=translatable(
        "The server's rules have changed, and {captain}'s ship no longer meets them. "
        "This needs a new challenge."
    ),
    fleet=translatable(
        "The server's rules have changed, and {captain}'s fleet no longer meets them. "
        "This needs a new challenge."
    ),
    other=translatable(
        "The server's rules have changed, and {captain}'s design no longer meets them. "
        "This needs a new challenge."
    ),
)
NONE_FOR_THE_COMPUTER = ByNoun(
    ship=translatable("No ship that the computer could fly fits the budget."),
    fleet=translatable("No fleet that the computer could fly fits the budget."),
    other=translatable("No design that the computer could fly fits the budget."),
)
