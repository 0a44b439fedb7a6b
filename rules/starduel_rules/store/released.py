"""What releases offered to programs on the stored campaigns. Starduel itself uses none of it."""

from operator import attrgetter

from starduel_rules.store import campaign
from starduel_rules.store.campaign import Campaign
from starduel_rules.store.tournament import Fixture, Tournament
from starduel_rules.store.war import WarCampaign, WarFixture

# A `Campaign` that a program makes for itself is a tournament.
_AS_IN_A_TOURNAMENT = (
    *("champions", "choosing", "contenders", "draw", "field", "fixture_of", "free_places"),
    *("has_played", "holders", "knocked_out", "of_round", "playing", "results", "standings"),
)


def _free_pieces(self: WarCampaign) -> list[int]:
    return sorted(piece for pieces in self.free_pieces().values() for piece in pieces)


# Each is an owner, a released name on it, and what that now stands for.
_MEMBERS: list[tuple[object, str, object]] = [
    (campaign, "Fixture", Fixture),
    *((Campaign, name, getattr(Tournament, name)) for name in _AS_IN_A_TOURNAMENT),
    (WarCampaign, "arms", WarCampaign.setup),
    (WarCampaign, "book", WarCampaign.state),
    (WarCampaign, "fixture_of", lambda self, entrant, number=None: None),
    (WarCampaign, "free_places", _free_pieces),
    (WarCampaign, "results", lambda self: []),
    (WarFixture, "first", property(attrgetter("world"))),
    (WarFixture, "is_mustering", False),
    (WarFixture, "second", None),
    (WarFixture, "sides", property(lambda self: [self.world])),
]


def keep_old_members() -> None:
    for owner, name, member in _MEMBERS:
        setattr(owner, name, member)
