"""The ladder."""

from starduel_cogs.cards.card import Card, embed
from starduel_cogs.cards.paging import page_buttons
from starduel_cogs.cards.text import bold, plain
from starduel_cogs.controls.campaign import TurnLadder
from starduel_rules.games import GAMES
from starduel_rules.referee.ladder import RUNGS_A_PAGE, LadderPage
from starduel_rules.store.ladder import Rung


def ladder_card(found: LadderPage, at: TurnLadder) -> Card:
    rules = GAMES[at.game]
    captains = [
        f"`{place:>2}` {plain(rung.name)} **{rung.rating:,}** {_record(rung)}"
        for place, rung in enumerate(found.captains[:RUNGS_A_PAGE], RUNGS_A_PAGE * at.page + 1)
    ]
    designs = [
        f"{bold(rung.design)} · {plain(rung.name)} {_record(rung)}" for rung in found.designs
    ]
    own = sorted(found.own.values(), key=lambda rung: (bool(rung.design), -rung.won))[:6]
    mine = [f"{plain(rung.design) or f'**You: {rung.rating:,}**'} {_record(rung)}" for rung in own]
    shown = embed(
        f"Ladder · {rules.title}",
        "\n".join(captains) or "No rated battle has been fought yet. Try `/challenge`.",
        "\n".join([f"**The {rules.design_noun}s with most wins**", *designs]) * bool(designs),
        "\n".join(mine),
    )
    shown.set_footer(text="Won–drawn–lost. Practice and battles with a lifted cap do not count.")
    more = len(found.captains) > RUNGS_A_PAGE
    return Card(embed=shown, rows=[page_buttons(at.page, more, lambda page: at.but(page=page))])


def _record(rung: Rung) -> str:
    return f"({rung.won}–{rung.drawn}–{rung.lost})"
