"""Every table: whose it is, and which of its columns hold a member's id.

Erasure, `/me export`, changes of name and purges all work from these two lists. A test fails if the
schema has a table or a member's column that they leave out.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from starduel_rules.core.captains import ERASED_NAME as ERASED_NAME
from starduel_rules.games import GAMES
from starduel_rules.store import (
    backings,
    campaigns,
    exports,
    fans,
    library,
    panels,
    players,
    predictions,
    puzzles,
    remarks,
    seasons,
    war_names,
)
from starduel_rules.store.exports import Reader

Owner = Literal["server", "battle", "campaign", "host"]
"""A table has a column of that name, unless it is the host's. Its rows go when their owner does."""

TABLES: dict[Owner, tuple[str, ...]] = {
    "server": (
        *("battles", "campaigns", "chores", "designs", "drafts", "fans", "forecasters", "ladder"),
        *("library", "out_of_reach", "outbox", "panels", "players", "timers", "troubles", "worlds"),
        *("attempts", "season_ladder", "shares"),
    ),
    # Each of these has ON DELETE CASCADE.
    "battle": (
        *("draft_orders", "followers", "orders", "predictions", "role_calls", "seats"),
        *("standing_orders", "steps"),
    ),
    "campaign": (
        *("backings", "chapters", "clashes", "entrants", "fixtures", "remarks", "talks", "votes"),
        *("flags", "war_names", "wars"),
    ),
    # A server's own row goes by its `id`.
    "host": ("pulse", "servers"),
}


@dataclass(frozen=True)
class MemberColumn:
    """It needs an index that starts with it."""

    table: str
    column: str
    export: Mapping[str, Reader]
    """By key, what `/me export` says of these rows. Empty, if it has nothing to add."""
    on_erasure: str | None = None
    """What to SET in a row that others still need. With None, the row is deleted."""
    only: str = "true"
    """In which rows it is a member's id."""
    name: str | None = None
    """A column with the member's name, which follows when they change it."""
    renamed_while: str = "true"

    @property
    def server(self) -> str:
        """As an expression. The plus makes SQLite search by the member, who has fewer rows."""
        if self.table in TABLES["server"]:
            return "+server"
        owner = "battle" if self.table in TABLES["battle"] else "campaign"
        return f"(SELECT server FROM {owner}s WHERE id = {owner})"

    @property
    def theirs(self) -> str:
        """The condition for the rows of member ?2 in server ?1."""
        return f"{self.column} = ?2 AND {self.only} AND {self.server} = ?1"


MEMBER_COLUMNS = (
    MemberColumn("players", "id", {"preferences": players.preferences_of}),
    MemberColumn(
        "designs",
        "owner",
        {f"{each.design_noun}s": exports.owned_designs(game) for game, each in GAMES.items()},
    ),
    MemberColumn("drafts", "owner", {"drafts": exports.drafts}),
    MemberColumn("panels", "owner", {"panels": panels.of_member}),
    MemberColumn("library", "author", {"library": library.added_by}),
    MemberColumn("worlds", "author", {"worlds": library.worlds_added_by}),
    MemberColumn("war_names", "author", {"names_in_wars": war_names.typed_by}),
    MemberColumn("flags", "author", {}),
    MemberColumn("ladder", "player", {"ladder": exports.rungs}, name="name"),
    MemberColumn(
        "season_ladder",
        "player",
        {"seasons": seasons.of_member},
        on_erasure=f"player = NULL, name = '{ERASED_NAME}'",
        name="name",
    ),
    MemberColumn("attempts", "member", {"puzzles": puzzles.attempts_of}),
    MemberColumn("shares", "member", {"puzzles_shared": puzzles.days_shared_by}, name="name"),
    MemberColumn(
        "chores", "subject", {"puzzle_reminder": puzzles.is_reminded}, only="kind = 'nudge'"
    ),
    MemberColumn("predictions", "member", {"predictions": predictions.of_member}),
    MemberColumn("backings", "member", {"campaign_predictions": backings.of_member}),
    MemberColumn("votes", "member", {}),
    MemberColumn("forecasters", "member", {}, name="name"),
    MemberColumn("followers", "follower", {"following": exports.followed_battles}),
    MemberColumn("fans", "fan", {"also_following": fans.followed_by}),
    MemberColumn("fans", "subject", {}, only="kind = 'captain'", name="name"),
    MemberColumn("timers", "captain", {}, only="captain != 0"),
    MemberColumn(
        "campaigns",
        "master",
        {"campaigns_run": campaigns.mastered_by},
        on_erasure="master = NULL, folded_name = 'campaign' || id,"
        " charter = iif(json_valid(charter), json_set(charter, '$.name', 'Campaign ' || id), '')",
    ),
    MemberColumn(
        "entrants",
        "player",
        {"campaigns": exports.entries},
        on_erasure=f"player = NULL, name = '{ERASED_NAME}', plan = NULL",
        name="name",
    ),
    MemberColumn("remarks", "author", {"lines": remarks.of_member}),
    MemberColumn("entrants", "author", {}, on_erasure="author = NULL"),
    MemberColumn(
        "seats",
        "captain",
        {"battles": exports.battles, "rivals_beaten": exports.rivals_beaten},
        on_erasure=f"captain = NULL, captain_name = '{ERASED_NAME}'",
        name="captain_name",
        # A finished battle keeps the names under which it was fought.
        renamed_while="status IN ('open', 'live')",
    ),
    MemberColumn("seats", "author", {}, on_erasure="author = NULL"),
    MemberColumn("battles", "challenger", {}, on_erasure="challenger = NULL"),
    MemberColumn("battles", "invited", {}, on_erasure="invited = NULL"),
)
