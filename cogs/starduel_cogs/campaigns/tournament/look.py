"""The look of a tournament that is decided on points."""

from collections.abc import Sequence

from starduel_cogs.campaigns import roster, tables
from starduel_cogs.campaigns.look import Look
from starduel_cogs.campaigns.naming import PLACES_SHOWN
from starduel_cogs.campaigns.tournament import board, chronicle, rounds
from starduel_cogs.campaigns.tournament.export import table_files
from starduel_cogs.campaigns.tournament.muster import choose_button, muster_card
from starduel_cogs.campaigns.tournament.naming import standing_lines
from starduel_cogs.kit.card import Attachment, Card
from starduel_cogs.kit.client import Interaction, asker
from starduel_cogs.kit.control import Item
from starduel_cogs.kit.face import Face
from starduel_rules.campaign.standings import TIE_BREAKS
from starduel_rules.core.language import number, tr, translatable
from starduel_rules.core.sheets import Form
from starduel_rules.referee.public import Battle, Entrant, Tournament, notices
from starduel_rules.referee.upkeep.dispatch import Dispatch


class TournamentLook(Look):
    _campaign: Tournament
    on_leaving = translatable("You would resign any battle, and lose the rest.")
    on_ending = translatable("Battles under way would count for nothing.")
    has_roster_picker = True
    order_of_places = TIE_BREAKS

    def __init__(self, campaign: Tournament) -> None:
        self._campaign = campaign

    def task_button(self) -> Item:
        return choose_button(self._campaign)

    def ship_rules(self) -> list[str]:
        charter = self._campaign.charter
        return [
            tr("Roster budget {budget}", budget=number(charter.budget))
            if charter.budget
            else tr("No roster budget"),
            tr("Damage and losses carry over")
            if charter.carry_over
            else tr("Fresh ships every round"),
        ]

    async def story(self, notice: notices.Story, dispatch: Dispatch) -> Card | None:
        if isinstance(notice, notices.Chronicle):
            return self.chronicle_card()
        if isinstance(notice, notices.RoundOpens):
            is_old = notice.round > 1 and self._is_between_computers(notice.round)
            return None if is_old else self.round_card(notice)
        return self.round_up_card(notice.round)

    def round_card(self, opening: notices.RoundOpens) -> Card:
        return rounds.round_card(self._campaign, opening)

    def round_up_card(self, number: int) -> Card:
        table = standing_lines(self._campaign, number)[:PLACES_SHOWN]
        return rounds.round_up_card(self._campaign, number, [tr("**Standings**"), *table])

    def chronicle_card(self) -> Card:
        campaign = self._campaign
        story = [
            chronicle.champions_line(campaign),
            chronicle.battles_line(campaign),
            chronicle.climber_line(campaign),
        ]
        return chronicle.chronicle_card(campaign, story).showing(chronicle.race_picture(campaign))

    def standings_card(self, page: int) -> Card:
        lines = standing_lines(self._campaign) or [tr("Nobody has joined yet.")]
        notes = "\n" + tr("Points (won–drawn–lost).") + " " + tr(self.order_of_places)
        return tables.table_page(self._campaign, "standings", [*lines, notes], page)

    def roster_card(self, face: Face, entrant: Entrant) -> Card:
        campaign, purse = self._campaign, roster.purse_line(self._campaign, entrant.holdings)
        if campaign.is_signing_up(entrant):
            return roster.roster_card(campaign, entrant, roster.entry_line(entrant), purse)
        return roster.roster_card(campaign, entrant, board.own_place(campaign, entrant), purse)

    async def board_card(self, interaction: Interaction, live: Sequence[Battle], page: int) -> Card:
        return tables.board_page(self._campaign, board.board_lines(self._campaign, live), page)

    async def send_panel(self, interaction: Interaction) -> Card:
        campaigns = interaction.client.referee.campaigns
        return muster_card(await campaigns.muster(asker(interaction), self._campaign.id))

    async def files(self, interaction: Interaction, form: Form) -> list[Attachment]:
        return table_files(self._campaign, form)

    def _is_between_computers(self, number: int) -> bool:
        """Such a round is over before anybody could read that it had opened."""
        campaign = self._campaign
        fighting = [n for each in campaign.of_round(number) if each.second for n in each.sides]
        return bool(campaign.computers()) and all(
            campaign.entrants[n].is_computer for n in fighting
        )
