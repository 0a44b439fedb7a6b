"""Lists of battles."""

from collections.abc import Sequence
from typing import Literal

from starduel_cogs.battles.naming import (
    battle_title,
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
from starduel_rules.core.language import tr, translatable
from starduel_rules.referee.public import Battle

Listed = Literal["live", "open", "ended"]


BATTLES_A_PAGE = 6

_LISTS: dict[Listed, str] = {
    "live": translatable("Battles under way"),
    "open": translatable("Open challenges"),
    "ended": translatable("Finished battles"),
}


class ListPage(Control):
    code = "list"
    status: Listed
    page: Number


def list_card(battles: Sequence[Battle], status: Listed, page: int) -> Card:
    """Takes one battle more than it shows, to know whether there is a next page."""
    lines = [list_line(battle) for battle in battles[:BATTLES_A_PAGE]]
    # Translators: there is no battle or challenge in the list.
    shown = embed(tr(_LISTS[status]), *lines or [tr("None. Start one from `/play`.")])
    turning = page_buttons(
        page, len(battles) > BATTLES_A_PAGE, lambda other: ListPage(status=status, page=other)
    )
    others = [
        ListPage(status=other, page=0).button(tr(title))
        for other, title in _LISTS.items()
        if other != status
    ]
    return Card(embed=shown, rows=[turning, [*others, home_button()]])


def heading(battle: Battle) -> str:
    title, address = battle_title(battle), url(battle)
    return f"[{title}]({address})" if address else title


def list_line(battle: Battle) -> str:
    return f"{heading(battle)} · {_summary(battle)}"


def _summary(battle: Battle) -> str:
    if battle.status == "open":
        challenger = captain(battle, battle.seats[0])
        if battle.invited:
            return tr("{captain} challenges a chosen opponent", captain=challenger)
        return tr("{captain} challenges anyone", captain=challenger)
    if battle.status == "ended":
        return verdict_with_captains(battle)
    return f"{billing(battle)}\n{_progress(battle)}"


def _progress(battle: Battle) -> str:
    turn = battle.position.turn
    if battle.paused:
        return tr("Turn {turn}, paused", turn=turn)
    if battle.due:
        return tr("Turn {turn}, waiting on {captains}", turn=turn, captains=waiting_on(battle))
    return tr("Turn {turn}", turn=turn)
