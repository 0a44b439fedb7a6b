"""The controls that ask the tactical computer."""

from pydantic import Field

from starduel_cogs.controls.control import Control, Game, Number
from starduel_rules.core.ruleset import Level


class Advice(Control):
    code = "advice"
    battle: Number


class ForecastChallenge(Control):
    code = "forecast"
    battle: Number


class OpenReview(Control):
    code = "review"
    battle: Number


class Practise(Control):
    code = "practise"
    game: Game
    level: Level
    ships: int = Field(1, ge=1, le=6)
