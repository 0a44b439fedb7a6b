"""A knockout is told by its bracket, and not by its points."""

from starduel_cogs.campaigns.naming import name_of
from starduel_cogs.campaigns.tournament import chronicle, rounds
from starduel_cogs.campaigns.tournament.bracket import bracket_picture
from starduel_cogs.campaigns.tournament.look import TournamentLook
from starduel_cogs.kit.card import Card
from starduel_cogs.kit.text import as_many_as_fit
from starduel_rules.referee.public import notices


class KnockoutLook(TournamentLook):
    order_of_places = "Places go by the round reached."

    def round_card(self, opening: notices.RoundOpens) -> Card:
        picture = bracket_picture(self._campaign, opening.round)
        return super().round_card(opening).showing(picture)

    def round_up_card(self, number: int) -> Card:
        return rounds.round_up_card(self._campaign, number, table=[])

    def chronicle_card(self) -> Card:
        campaign = self._campaign
        left = [name_of(campaign, row.entrant) for row in campaign.contenders()]
        if len(left) > 1:
            title = f"It was ended early. {as_many_as_fit(left, 300, ', ')} share first place."
        elif left:
            title = f"🏆 **{left[0]}** is the last one standing."
        else:
            title = "Nobody was left to take the title."
        card = chronicle.chronicle_card(campaign, [title, chronicle.battles_line(campaign)])
        return card.showing(bracket_picture(campaign))

    def standings_card(self, page: int) -> Card:
        return super().standings_card(page).showing(bracket_picture(self._campaign))
