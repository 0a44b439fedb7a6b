"""The menu with which a referee or a game master gives more time."""

from starduel_cogs.kit.control import Control, Item, options_of
from starduel_rules.core.durations import DAY, HOUR, MINUTE, write_duration
from starduel_rules.core.language import tr
from starduel_rules.core.refusal import Refusal

_SPANS = (5 * MINUTE, 15 * MINUTE, HOUR, 6 * HOUR, DAY, 3 * DAY, 7 * DAY)


def more_time_menu(control: Control) -> Item:
    spans = {span: tr("Add {time}", time=write_duration(span)) for span in _SPANS}
    return control.menu(tr("Give more time"), options_of(spans, None))


def check_more_time(seconds: int, *, shown_end: int, end: int) -> None:
    """A menu adds to the time that it showed, so that a double tap cannot add twice."""
    if seconds not in _SPANS or shown_end != end:
        raise Refusal(tr("The time has changed since this panel opened, so nothing was added."))
