"""The use cases, a module to a subject."""

from starduel_rules.referee.alarm import Alarm
from starduel_rules.referee.analyst import Analyst
from starduel_rules.referee.campaigns import Campaigns
from starduel_rules.referee.careers import Careers
from starduel_rules.referee.challenges import Challenges
from starduel_rules.referee.charters import Charters
from starduel_rules.referee.clocks import Clocks
from starduel_rules.referee.desk import Desk
from starduel_rules.referee.dispatch import Dispatch
from starduel_rules.referee.following import Following
from starduel_rules.referee.game_master import GameMaster
from starduel_rules.referee.hangar import Hangar
from starduel_rules.referee.housekeeping import Housekeeping
from starduel_rules.referee.ladder import Ladder
from starduel_rules.referee.library import Library
from starduel_rules.referee.orders import Orders
from starduel_rules.referee.outages import Outages
from starduel_rules.referee.players import Players
from starduel_rules.referee.practice import Practice
from starduel_rules.referee.predictions import Predictions
from starduel_rules.referee.rulings import Rulings
from starduel_rules.referee.servers import Servers
from starduel_rules.referee.spectating import Spectating
from starduel_rules.referee.timekeeper import Timekeeper
from starduel_rules.referee.timers import Timers
from starduel_rules.referee.troubles import Troubles
from starduel_rules.referee.wars import Wars
from starduel_rules.referee.yard import Yard


class Referee:
    def __init__(self, desk: Desk) -> None:
        self.now = desk.now
        self.analyst = Analyst()
        self.campaigns = Campaigns(desk)
        self.careers = Careers(desk)
        self.challenges = Challenges(desk)
        self.charters = Charters(desk)
        self.dispatch = Dispatch(desk)
        self.following = Following(desk)
        self.game_master = GameMaster(desk)
        self.hangar = Hangar(desk)
        self.housekeeping = Housekeeping(desk)
        self.ladder = Ladder(desk)
        self.library = Library(desk)
        self.orders = Orders(desk)
        self.outages = Outages(desk)
        self.players = Players(desk)
        self.practice = Practice(desk)
        self.predictions = Predictions(desk)
        self.rulings = Rulings(desk)
        self.servers = Servers(desk)
        self.spectating = Spectating(desk)
        self.timers = Timers(desk)
        self.troubles = Troubles(desk)
        self.wars = Wars(desk)
        self.yard = Yard(desk)
        self.alarm = Alarm(self.timers.ring_one, lambda: desk.clock().timestamp())
        desk.on_timer = self.alarm.look_at
        # The released names of the outages and timers together, and of the alarm.
        self.clocks = Clocks(desk)
        self.timekeeper: Timekeeper = self.alarm
