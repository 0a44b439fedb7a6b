"""The controls of reading matter."""

from starduel_cogs.controls.control import Control, Number


class HangarPage(Control):
    code = "hangar"
    page: Number


class RulesTopic(Control):
    code = "rules"


class AgendaPage(Control):
    code = "agenda"
    page: Number


class Erase(Control):
    code = "erase"


class FleetsPage(Control):
    code = "fleets"
    page: Number
