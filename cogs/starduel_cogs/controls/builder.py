"""The shipyard's controls. The ship itself is kept in the store."""

from typing import Literal

from starduel_cogs.controls.control import Control, Game

Bay = Literal["hull", "defenses", "weapons"]


class OpenBay(Control):
    code = "bay"
    bay: Bay


class Fit(Control):
    code = "fit"
    part: Literal["tech", "box", "warp", "defenses"]


class Resize(Control):
    code = "resize"
    part: Literal["explosion", "damcon"]
    up: bool


class PickWeapon(Control):
    code = "weapon"


class Arm(Control):
    code = "arm"
    weapon: str
    change: int


class OpenNaming(Control):
    code = "naming"
    opens_form = True
    game: Game


class Rename(Control):
    code = "rename"
    game: Game


class Launch(Control):
    code = "launch"
    game: Game
    replace: bool
