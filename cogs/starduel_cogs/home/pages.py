"""The pages that list things to start, join, watch or manage."""

from collections.abc import Mapping, Sequence

from starduel_cogs.battles.listing import ListPage
from starduel_cogs.battles.naming import matchup
from starduel_cogs.battles.practice import Practise
from starduel_cogs.battles.quick import ChallengeMember, OpenChallenge, quick_duel_button
from starduel_cogs.campaigns.war.solo import solo_war_button
from starduel_cogs.home.controls import Open, Page
from starduel_cogs.kit.card import Card, embed
from starduel_cogs.kit.control import MENU_SIZE, Item, Labels, menus_of
from starduel_cogs.kit.face import Face
from starduel_cogs.kit.home import home_button
from starduel_rules.games import MAIN_GAME
from starduel_rules.referee.members.home import Listed, Overview
from starduel_rules.referee.public import Battle

_STAGES = {"signup": "open to join", "running": "under way", "paused": "paused", "finished": "over"}


def games_card(faces: Mapping[str, Face], *, in_server: bool) -> Card:
    others = [game for game in faces if game != MAIN_GAME.name]
    bluffing = Practise(game=MAIN_GAME.name, level="Commander", rule="gambits")
    alone = [
        bluffing.button("Practice with Gambits"),
        *(
            Practise(game=each, level="Commander").button(faces[each].practice_label)
            for each in others
        ),
    ]
    words = "**Gambits** add a bluff to a duel. A **fleet** fights on a map of hexes."
    if not in_server:
        return Card(embed=embed("More games", words), rows=[alone, [home_button()]])
    shown = embed("More games", f"{words} A **short war** is four rounds against the computer.")
    rows = [
        [ChallengeMember().member_menu("Challenge a member to a duel")],
        [*alone, solo_war_button()],
        [*(OpenChallenge(game=each).button(faces[each].challenge_label) for each in others)],
        [home_button()],
    ]
    return Card(embed=shown, rows=rows)


def join_card(challenges: Sequence[Battle], overview: Overview) -> Card:
    offers = {
        int(each.id): f"{each.captain_names[0]}: {each.rules.title}, challenge {each.id}"
        for each in challenges[:MENU_SIZE]
    }
    rows = [
        *_menu(offers, "Open challenges", Open(what="challenge")),
        *_menu(_labels(overview.signing_up), "Campaigns to join", Open(what="campaign")),
    ]
    if not rows:
        starters = [quick_duel_button(), Page(name="host").button("Host"), home_button()]
        words = "Nobody is looking for players now. You can be the first."
        return Card(embed=embed("Join a game", words), rows=[starters])
    return Card(embed=embed("Join a game", "Choose one to see it."), rows=[*rows, [home_button()]])


def campaigns_card(overview: Overview) -> Card:
    rows = _menu(_labels(overview.own), "Your campaigns", Open(what="campaign"))
    words = "Choose one to see it." if rows else "You are in no campaign yet."
    buttons = [Page(name="join").button("Join"), Page(name="host").button("Host"), home_button()]
    return Card(embed=embed("Your campaigns", words), rows=[*rows, buttons])


def watch_card(live: Sequence[Battle], campaigns: Listed) -> Card:
    rows = [
        *_menu(_battles(live), "Battles under way", Open(what="battle")),
        *_menu(_labels(campaigns), "Campaigns", Open(what="campaign")),
    ]
    words = "Choose one to see how it stands." if rows else "Nothing is being played now."
    finished = ListPage(status="ended", page=0).button("Finished battles")
    return Card(embed=embed("Watch", words), rows=[*rows, [finished, home_button()]])


def manage_card(live: Sequence[Battle], overview: Overview) -> Card:
    rows = [
        *_menu(_labels(overview.managed), "Campaigns", Open(what="managed-campaign")),
        *_menu(_battles(live), "Battles", Open(what="managed-battle")),
    ]
    words = (
        "Choose one. All that you do to it is public." if rows else "There is nothing to manage."
    )
    return Card(embed=embed("Manage", words), rows=[*rows, [home_button()]])


def _menu(labels: Labels, prompt: str, control: Open) -> list[list[Item]]:
    return menus_of(labels, prompt, lambda row: control.but(row=row))


def _labels(listed: Listed) -> dict[int, str]:
    return {number: f"{name} ({_STAGES[stage]})" for number, (name, stage) in listed.items()}


def _battles(battles: Sequence[Battle]) -> dict[int, str]:
    return {each.id: f"Battle {each.id}: {matchup(each, str)}" for each in battles}
