"""Lists of battles."""

from collections.abc import Sequence
from typing import Literal

from starduel_cogs.battles.naming import (
    billing,
    captain,
    verdict_with_captains,
    waiting_on,
)
from starduel_cogs.kit.card import Card, embed
from starduel_cogs.kit.control import Control, Number
from starduel_cogs.kit.home import home_button
from starduel_cogs.kit.links import url
from starduel_cogs.kit.paging import page_buttons
from starduel_rules.referee.public import Battle

Listed = Literal["live", "open", "ended"]


BATTLES_A_PAGE = 6

_LISTS: dict[Listed, str] = {
    "live": "Battles under way",
    "open": "Open challenges",
    "ended": "Finished battles",
}


class ListPage(Control):
    code = "list"
    status: Listed
    page: Number


def list_card(battles: Sequence[Battle], status: Listed, page: int) -> Card:
    """Takes one battle more than it shows, to know whether there is a next page."""
    lines = [list_line(battle) for battle in battles[:BATTLES_A_PAGE]]
    shown = embed(_LISTS[status], *lines or ["None. Start one from `/play`."])
    turning = page_buttons(
        page, len(battles) > BATTLES_A_PAGE, lambda other: ListPage(status=status, page=other)
    )
    others = [
        ListPage(status=other, page=0).button(title)
        for other, title in _LISTS.items()
        if other != status
    ]
    return Card(embed=shown, rows=[turning, [*others, home_button()]])


def heading(battle: Battle) -> str:
    noun = "Challenge" if battle.status == "open" else "Battle"
    address = url(battle)
    return f"[{noun} {battle.id}]({address})" if address else f"{noun} {battle.id}"


def list_line(battle: Battle) -> str:
    if battle.status == "open":
        whom = "a chosen opponent" if battle.invited else "anyone"
        return f"{heading(battle)} · {captain(battle, battle.seats[0])} challenges {whom}"
    if battle.status == "ended":
        return f"{heading(battle)} · {verdict_with_captains(battle)}"
    line = f"{heading(battle)} · {billing(battle)}\nTurn {battle.position.turn}"
    if battle.paused:
        return f"{line}, paused"
    return f"{line}, waiting on {waiting_on(battle)}" if battle.due else line
