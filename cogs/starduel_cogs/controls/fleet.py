"""Fleet Captain's controls: the order panel and the fleet yard."""

from typing import Literal

from starduel_cogs.controls.control import Control, Number

OrderPart = Literal["ship", "helm", "maneuver", "power", "fires_first", "acts_last", "retreat"]
YardPart = Literal["ship", "hull", "crew", "armor", "remove", "flagship"]


class OpenOrders(Control):
    code = "fleet-orders"
    battle: Number


class EditOrders(Control):
    code = "fleet-edit"
    battle: Number
    step: Number
    ship: Number
    part: OrderPart


class HandOver(Control):
    code = "hand-over"
    battle: Number


class Refit(Control):
    code = "refit"
    ship: Number
    part: YardPart
