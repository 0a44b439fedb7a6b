"""A knockout is told by its bracket, and not by its points."""

from starduel_cogs.campaigns.naming import name_of
from starduel_cogs.campaigns.tournament import chronicle, rounds
from starduel_cogs.campaigns.tournament.bracket import bracket_picture
from starduel_cogs.campaigns.tournament.look import TournamentLook
from starduel_cogs.kit.card import Card
from starduel_cogs.kit.text import as_many_as_fit
from starduel_rules.core.language import tr, translatable
from starduel_rules.referee.public import notices


class KnockoutLook(TournamentLook):
    order_of_places = translatable("Places go by the round reached.")

    def round_card(self, opening: notices.RoundOpens) -> Card:
        picture = bracket_picture(self._campaign, opening.round)
        return super().round_card(opening).showing(picture)

    def round_up_card(self, number: int) -> Card:
        return rounds.round_up_card(self._campaign, number, table=[])

    def chronicle_card(self) -> Card:
        campaign = self._campaign
        left = [name_of(campaign, row.entrant) for row in campaign.contenders()]
        if len(left) > 1:
            names = as_many_as_fit(left, 300, ", ")
            title = tr("It was ended early. {players} share first place.", players=names)
        elif left:
            title = "🏆 " + tr("**{player}** is the last one standing.", player=left[0])
        else:
            title = tr("Nobody was left to take the title.")
        card = chronicle.chronicle_card(campaign, [title, chronicle.battles_line(campaign)])
        return card.showing(bracket_picture(campaign))

    def standings_card(self, page: int) -> Card:
        return super().standings_card(page).showing(bracket_picture(self._campaign))
