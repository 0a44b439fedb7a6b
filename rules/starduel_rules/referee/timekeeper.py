"""A released name, kept for programs."""

from starduel_rules.referee.alarm import Alarm

Timekeeper = Alarm
