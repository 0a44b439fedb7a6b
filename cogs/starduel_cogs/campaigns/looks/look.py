"""The look of a campaign that is decided on points."""

from collections.abc import Sequence

from starduel_cogs.campaigns import chronicle, posts, roster, tables
from starduel_cogs.campaigns.export import export_files
from starduel_cogs.campaigns.muster import choose_button, muster_card
from starduel_cogs.campaigns.naming import PLACES_SHOWN, standing_lines
from starduel_cogs.kit.card import Attachment, Card
from starduel_cogs.kit.client import Interaction, asker
from starduel_cogs.kit.control import Item
from starduel_cogs.kit.face import Face
from starduel_rules.campaign.standings import TIE_BREAKS
from starduel_rules.core.sheets import Form
from starduel_rules.referee.public import Battle, Campaign, Entrant, notices
from starduel_rules.war.state import Chapter


class Look:
    """Any method that is not async may draw a picture. Only a war has chapters."""

    task = "choose your ships"
    """What each round first asks of a player."""
    on_leaving = "You would resign any battle, and lose the rest."
    order_of_places = TIE_BREAKS
    has_roster_picker = True

    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign

    def task_button(self) -> Item:
        return choose_button(self._campaign)

    def ship_rules(self) -> list[str]:
        """For the sign-up card."""
        charter = self._campaign.charter
        return [
            f"Roster budget {charter.budget:,}" if charter.budget else "No roster budget",
            "Damage and losses carry over" if charter.carry_over else "Fresh ships every round",
        ]

    def round_card(self, opening: notices.RoundOpens, chapters: Sequence[Chapter]) -> Card:
        return posts.round_card(self._campaign, opening)

    def round_up_card(self, number: int) -> Card:
        table = standing_lines(self._campaign, number)[:PLACES_SHOWN]
        return posts.round_up_card(self._campaign, number, ["**Standings**", *table])

    def chronicle_card(self, chapters: Sequence[Chapter]) -> Card:
        campaign = self._campaign
        story = [
            chronicle.champions_line(campaign),
            chronicle.battles_line(campaign),
            chronicle.climber_line(campaign),
        ]
        return chronicle.chronicle_card(campaign, story).showing(chronicle.race_picture(campaign))

    def standings_card(self, page: int) -> Card:
        lines = standing_lines(self._campaign) or ["Nobody has joined yet."]
        notes = f"\nPoints (won–drawn–lost). {self.order_of_places}"
        return tables.table_page(self._campaign, "standings", [*lines, notes], page)

    def roster_card(self, face: Face, entrant: Entrant) -> Card:
        purse = roster.purse_line(self._campaign, entrant.holdings)
        return roster.roster_card(self._campaign, entrant, purse)

    async def board_card(self, interaction: Interaction, live: Sequence[Battle], page: int) -> Card:
        return tables.board_card(self._campaign, live, page)

    async def send_panel(self, interaction: Interaction) -> Card:
        campaigns = interaction.client.referee.campaigns
        return muster_card(await campaigns.muster(asker(interaction), self._campaign.id))

    async def files(self, interaction: Interaction, form: Form) -> list[Attachment]:
        return export_files(self._campaign, form)
