"""The controls of a squadron's order panel."""

from typing import Literal

from starduel_cogs.controls.control import Control, Number


class OpenTargets(Control):
    code = "targets"
    battle: Number


class EditTargets(Control):
    code = "target"
    battle: Number
    step: Number
    seat: Number
    part: Literal["seat", "choice", "target"]
