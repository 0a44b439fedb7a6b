"""Long text, a page at a time."""

from collections.abc import Callable, Sequence

from starduel_cogs.kit.card import Attachment, Card, embed
from starduel_cogs.kit.control import Control, Item
from starduel_rules.core.language import tr, tr_as

PAGE = 2500
"""Characters. Discord allows more, but this is about two screens of a phone."""


def paged(
    title: str,
    pages: Sequence[str],
    page: int,
    turn_to: Callable[[int], Control],
    files: Sequence[Attachment] = (),
) -> Card:
    page = min(page, len(pages) - 1)
    shown = embed(title, pages[page])
    if len(pages) > 1:
        shown.set_footer(text=tr("Page {page} of {pages}", page=page + 1, pages=len(pages)))
    return Card(embed=shown, rows=[page_buttons(page, page + 1 < len(pages), turn_to)], files=files)


def page_buttons(page: int, more: bool, turn_to: Callable[[int], Control]) -> list[Item]:
    buttons = []
    if page > 0:
        buttons.append(turn_to(page - 1).button(tr_as("page", "Previous")))
    if more:
        buttons.append(turn_to(page + 1).button(tr_as("page", "Next")))
    return buttons
