"""Where a battle's messages are."""

from pydantic import Field

from starduel_rules.core.frozen import Frozen
from starduel_rules.core.ids import ChannelId, MessageId, RoleId


class PostedCard(Frozen):
    channel: ChannelId
    message: MessageId
    step: int
    pinged: tuple[int, ...] = ()
    """The seats whose captains it mentioned. An edit must allow those again, or they are lost."""


class Restored(Frozen):
    """Marks a battle that was put back from a backup, and so may have cards from lost turns."""

    step: int
    first_card: MessageId | None = None
    """The first that was posted afterwards."""


class Place(Frozen):
    """Where the battle is shown."""

    channel: ChannelId
    banner: MessageId | None = None
    """The message in the channel that is first the challenge and then the start."""
    log: ChannelId | None = None
    """The thread or channel that gets the turn cards. None when there is nowhere left."""
    card: PostedCard | None = None
    """The card whose buttons are live."""
    banner_pinged: bool = False
    called_role: RoleId | None = None
    """The role that an open challenge mentions."""
    begun_from: MessageId | None = None
    """For a practice, the message whose button started it."""
    untold: int | None = None
    """While a long run of turns is being played in parts, the first that no card has shown."""
    owed: int | None = None
    """A step whose card was dropped, or is to be shown afresh, until that card is out."""
    shown_again: int | None = None
    """The last step whose card had reached nobody, and was sent again."""
    told: dict[int, int] = Field(default_factory=dict)
    """While there is no log, by seat, the last step of which its captain had a DM."""
    restored: Restored | None = None

    @property
    def thread(self) -> ChannelId | None:
        """The log, if it is the bot's own thread. A thread has the id of its first message."""
        return self.log if self.banner and self.log == ChannelId(self.banner) else None
