"""What the outbox can hold. Each notice is one act in Discord, so a retry repeats nothing else."""

from datetime import date
from typing import Annotated, Literal

from pydantic import Field

from starduel_rules.core.frozen import Frozen, unless
from starduel_rules.core.ids import BattleId, CampaignId, ChannelId, FactionId, MemberId

News = Literal["started", "ended", "homeless"]
MastersAct = Literal[
    "paused",
    "resumed",
    "extended",
    "dropped",
    "substituted",
    "overruled",
    "moved",
    "ended",
    "lapsed",
    "restored",
    "approved",
    "refused",
    "joined",
    "absent",
    "exhausted",
    "filled",
    "waiting",
    "abandoned",
    "struck",
]


class Banner(Frozen):
    """Post or update the channel's message: the challenge, or the start of its battle."""

    kind: Literal["banner"] = "banner"
    battle: BattleId
    pings: list[MemberId] = Field(default_factory=list)


class Unanswered(Frozen):
    """Tell the maker of an open challenge that nobody has taken it."""

    kind: Literal["unanswered"] = "unanswered"
    battle: BattleId
    ping: bool
    direct: bool


class OpenThread(Frozen):
    kind: Literal["open_thread"] = "open_thread"
    battle: BattleId


class Report(Frozen):
    """The card for a run of steps. It is empty when a battle ends between steps."""

    kind: Literal["report"] = "report"
    battle: BattleId
    first: int
    last: int
    final: bool
    pings: list[MemberId] = Field(default_factory=list)


class BattleEnded(Frozen):
    """Show, in place of its banner, how a battle in one of the channel's threads ended."""

    kind: Literal["result"] = "result"
    battle: BattleId


class Call(Frozen):
    """Mention captains who are due, or followers of a battle that has ended."""

    kind: Literal["call"] = "call"
    battle: BattleId
    step: int
    users: list[MemberId]
    reminder: bool


class DirectCall(Frozen):
    """The same by DM, which also serves to say that the log has nowhere to go."""

    kind: Literal["direct_call"] = "direct_call"
    battle: BattleId
    step: int
    user: MemberId
    reminder: bool = False
    homeless: bool = False


class Headline(Frozen):
    """A line for the server's feed."""

    kind: Literal["headline"] = "headline"
    battle: BattleId
    news: News


class Ruling(Frozen):
    kind: Literal["ruling"] = "ruling"
    battle: BattleId
    referee: MemberId
    """Nobody, for the end of a round or a restore."""
    act: Literal[
        "paused",
        "resumed",
        "extended",
        "substituted",
        "moved",
        "ended",
        "left",
        "refused",
        "played_out",
        "restored",
    ]
    seconds: int = 0
    users: tuple[MemberId, ...] = ()
    seal: str = ""
    """After a restore, the hash of the new seed."""


class Follow(Frozen):
    """Add a follower to the battle's thread."""

    kind: Literal["follow"] = "follow"
    battle: BattleId
    user: MemberId


class Summons(Frozen):
    """Tell those who follow its captains that a battle has begun."""

    kind: Literal["summons"] = "summons"
    battle: BattleId
    users: list[MemberId] = Field(default_factory=list)
    direct: bool = False


class Archive(Frozen):
    """Put a finished battle's thread away, since a server may have only so many active."""

    kind: Literal["archive"] = "archive"
    battle: BattleId


class Shelved(Frozen):
    """Say that a battle is set aside, or deleted. It has the channel, as the battle is no help."""

    kind: Literal["shelved"] = "shelved"
    battle: BattleId
    channel: ChannelId
    for_good: bool


class SignUp(Frozen):
    """Post or update a campaign's sign-up card."""

    kind: Literal["sign_up"] = "sign_up"
    campaign: CampaignId


class RoundOpens(Frozen):
    kind: Literal["round_opens"] = "round_opens"
    campaign: CampaignId
    round: int
    pings: list[MemberId]


class MusterCall(Frozen):
    """Ask players what they send, or warn them of their absence, by mention or by DM."""

    kind: Literal["muster_call"] = "muster_call"
    campaign: CampaignId
    user: MemberId
    direct: bool
    others: tuple[MemberId, ...] = unless(())


class RoundUp(Frozen):
    kind: Literal["round_up"] = "round_up"
    campaign: CampaignId
    round: int


class Fighting(Frozen):
    """A war's moves are all in, and people have battles to fight."""

    kind: Literal["fighting"] = "fighting"
    campaign: CampaignId
    round: int


class Chronicle(Frozen):
    kind: Literal["chronicle"] = "chronicle"
    campaign: CampaignId
    pings: tuple[MemberId, ...] = unless(())


class Retell(Frozen):
    """Bring the post that opened a war's round up to date. Round 0 is its chronicle."""

    kind: Literal["retell"] = "retell"
    campaign: CampaignId
    round: int


class PactOffered(Frozen):
    """Tell a player, by DM, that an offer waits. It does not say whose."""

    kind: Literal["pact_offered"] = "pact_offered"
    campaign: CampaignId
    user: MemberId


class TalkDoor(Frozen):
    """Let players into a private thread, or out of it. It is made if it does not exist yet."""

    kind: Literal["talk_door"] = "talk_door"
    campaign: CampaignId
    between: tuple[FactionId, FactionId]
    entering: list[MemberId]
    leaving: list[MemberId]


class CampaignNews(Frozen):
    """Tell a campaign's followers that it has moved on."""

    kind: Literal["tidings"] = "tidings"
    campaign: CampaignId
    round: int | None
    """The one that has opened, or None at the end."""
    users: list[MemberId] = Field(default_factory=list)
    direct: bool = False


class Decree(Frozen):
    """A game master's act. With no `by`, it is a player's or the campaign's own."""

    kind: Literal["decree"] = "decree"
    campaign: CampaignId
    by: MemberId | None
    act: MastersAct
    names: tuple[str, ...] = ()
    figures: tuple[int, ...] = ()
    pings: tuple[MemberId, ...] = ()
    seal: str = unless("")
    """After a restore, the hash of a war's new seed."""


class Digest(Frozen):
    """Tell the feed what happened between these times."""

    kind: Literal["digest"] = "digest"
    since: int
    until: int


class PuzzleShared(Frozen):
    kind: Literal["puzzle_shared"] = "puzzle_shared"
    channel: ChannelId
    day: date
    user: MemberId


class PuzzleReminder(Frozen):
    kind: Literal["puzzle_reminder"] = "puzzle_reminder"
    user: MemberId
    streak: int


class PuzzleOfTheDay(Frozen):
    """For the feed of a server that has asked for it."""

    kind: Literal["puzzle_of_the_day"] = "puzzle_of_the_day"
    day: date


BattleNotice = (
    Banner
    | Unanswered
    | OpenThread
    | Report
    | BattleEnded
    | Call
    | DirectCall
    | Headline
    | Ruling
    | Follow
    | Summons
    | Archive
    | Shelved
)
Story = RoundOpens | RoundUp | Fighting | Chronicle
"""What each kind of campaign tells in its own way."""
CampaignPost = SignUp | MusterCall | CampaignNews | Decree | Story
CampaignNotice = CampaignPost | Retell | PactOffered | TalkDoor
PuzzleNotice = PuzzleShared | PuzzleReminder | PuzzleOfTheDay
Notice = Annotated[
    BattleNotice | CampaignNotice | PuzzleNotice | Digest, Field(discriminator="kind")
]
