"""A released name, kept for programs."""

from starduel_rules.referee.outages import Outages
from starduel_rules.referee.timers import Timers


class Clocks(Timers, Outages):
    pass
