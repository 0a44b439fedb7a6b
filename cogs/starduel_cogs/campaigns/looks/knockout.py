"""A knockout is told by its bracket, and not by its points."""

from collections.abc import Sequence

from starduel_cogs.campaigns import chronicle, posts
from starduel_cogs.campaigns.bracket import bracket_picture
from starduel_cogs.campaigns.looks.look import Look
from starduel_cogs.campaigns.naming import name_of
from starduel_cogs.kit.card import Card
from starduel_rules.referee.public import notices
from starduel_rules.war.state import Chapter


class KnockoutLook(Look):
    order_of_places = "Whoever lasts longer is placed higher."

    def round_card(self, opening: notices.RoundOpens, chapters: Sequence[Chapter]) -> Card:
        picture = bracket_picture(self._campaign, opening.round)
        return super().round_card(opening, chapters).showing(picture)

    def round_up_card(self, number: int) -> Card:
        return posts.round_up_card(self._campaign, number, table=[])

    def chronicle_card(self, chapters: Sequence[Chapter]) -> Card:
        campaign, left = self._campaign, self._campaign.contenders()
        title = chronicle.champions_line(campaign)
        if len(left) == 1:
            title = f"🏆 **{name_of(campaign, left[0].entrant)}** is the last one standing."
        card = chronicle.chronicle_card(campaign, [title, chronicle.battles_line(campaign)])
        return card.showing(bracket_picture(campaign))

    def standings_card(self, page: int) -> Card:
        return super().standings_card(page).showing(bracket_picture(self._campaign))
