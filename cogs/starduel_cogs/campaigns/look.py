"""What each kind of campaign shows in its own way."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from starduel_cogs.campaigns.naming import name_of
from starduel_cogs.kit.card import Attachment, Card
from starduel_cogs.kit.client import Interaction
from starduel_cogs.kit.control import Item
from starduel_cogs.kit.face import Face
from starduel_rules.core.sheets import Form
from starduel_rules.referee.public import Battle, Campaign, Entrant, notices
from starduel_rules.referee.upkeep.dispatch import Dispatch


class Look(ABC):
    """Its story, standings, board and files may be slow, and are asked for in the fair queue."""

    _campaign: Campaign
    on_leaving: str
    on_ending: str
    """These two say what it would cost."""
    retells = False
    """Whether a round's post may be changed later, so that it must be remembered."""

    @property
    @abstractmethod
    def has_roster_picker(self) -> bool:
        """Whether one who joins now chooses their own ships."""

    def entry_buttons(self) -> list[Item]:
        """For what a player chooses at sign-up, beside their ships."""
        return []

    def entry_name(self, entrant: Entrant) -> str:
        """On the sign-up card."""
        return name_of(self._campaign, entrant.number)

    @property
    def may_warn(self) -> bool:
        """Whether `warnings` is worth its turn in the fair queue."""
        return False

    async def warnings(self, dispatch: Dispatch) -> list[str]:
        """For the sign-up card."""
        return []

    def manage_buttons(self) -> list[Item]:
        """For what a game master can do only to this kind."""
        return []

    @abstractmethod
    def task_button(self) -> Item: ...

    @abstractmethod
    def ship_rules(self) -> list[str]:
        """For the sign-up card."""

    @abstractmethod
    def standings_card(self, page: int) -> Card: ...

    @abstractmethod
    def roster_card(self, face: Face, entrant: Entrant) -> Card: ...

    @abstractmethod
    async def story(self, notice: notices.Story, dispatch: Dispatch) -> Card | None:
        """None if the post is no longer worth making."""

    @abstractmethod
    async def board_card(self, interaction: Interaction, live: Sequence[Battle], page: int) -> Card:
        """For one that has started."""

    @abstractmethod
    async def send_panel(self, interaction: Interaction) -> Card: ...

    @abstractmethod
    async def files(self, interaction: Interaction, form: Form) -> list[Attachment]: ...
