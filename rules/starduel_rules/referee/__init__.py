"""The use cases, in a folder for each subject."""

from functools import partial

from starduel_rules.referee import released
from starduel_rules.referee.battles.challenges import Challenges
from starduel_rules.referee.battles.orders import Orders
from starduel_rules.referee.battles.practice import Practice
from starduel_rules.referee.battles.rivals import Rivals
from starduel_rules.referee.battles.rulings import Rulings
from starduel_rules.referee.battles.spectating import Spectating
from starduel_rules.referee.campaigns.backing import Backings
from starduel_rules.referee.campaigns.charters import Charters
from starduel_rules.referee.campaigns.game_master import GameMaster
from starduel_rules.referee.campaigns.taking_part import Campaigns
from starduel_rules.referee.campaigns.war.flags import Flags
from starduel_rules.referee.campaigns.war.gallery import Gallery
from starduel_rules.referee.campaigns.war.pacts import Pacts
from starduel_rules.referee.campaigns.war.voices import Voices
from starduel_rules.referee.campaigns.war.wars import Wars
from starduel_rules.referee.designs.hangar import Hangar
from starduel_rules.referee.designs.library import Library
from starduel_rules.referee.designs.yard import Yard
from starduel_rules.referee.desk import Desk
from starduel_rules.referee.members.careers import Careers
from starduel_rules.referee.members.following import Following
from starduel_rules.referee.members.home import Homes
from starduel_rules.referee.members.honours import Honours
from starduel_rules.referee.members.ladder import Ladder
from starduel_rules.referee.members.players import Players
from starduel_rules.referee.members.predictions import Predictions
from starduel_rules.referee.members.puzzles import Puzzles
from starduel_rules.referee.servers import Servers
from starduel_rules.referee.time.alarm import Alarm
from starduel_rules.referee.time.outages import Outages
from starduel_rules.referee.time.timers import Timers
from starduel_rules.referee.upkeep.dispatch import Dispatch
from starduel_rules.referee.upkeep.housekeeping import Housekeeping
from starduel_rules.referee.upkeep.troubles import Troubles


class Referee:
    def __init__(self, desk: Desk) -> None:
        self.now = desk.now
        self.queue, self.studying = desk.queue, desk.studying
        self.backings = Backings(desk)
        self.campaigns = Campaigns(desk)
        self.careers = Careers(desk)
        self.challenges = Challenges(desk)
        self.charters = Charters(desk)
        self.dispatch = Dispatch(desk)
        self.following = Following(desk)
        self.gallery = Gallery(desk)
        self.flags = Flags(desk)
        self.game_master = GameMaster(desk)
        self.hangar = Hangar(desk)
        self.homes = Homes(desk)
        self.honours = Honours(desk)
        self.housekeeping = Housekeeping(desk)
        self.ladder = Ladder(desk)
        self.library = Library(desk)
        self.orders = Orders(desk)
        self.outages = Outages(desk)
        self.pacts = Pacts(desk)
        self.players = Players(desk)
        self.practice = Practice(desk)
        self.predictions = Predictions(desk)
        self.puzzles = Puzzles(desk)
        self.rivals = Rivals(desk)
        self.rulings = Rulings(desk)
        self.servers = Servers(desk)
        self.spectating = Spectating(desk)
        self.timers = Timers(desk)
        self.troubles = Troubles(desk)
        self.voices = Voices(desk)
        self.wars = Wars(desk)
        self.yard = Yard(desk)
        ring = partial(self.timers.ring_one, wait=False)
        self.alarm = Alarm(ring, lambda: desk.clock().timestamp())
        desk.on_timer = self.alarm.look_at
        # The released names of the queue, of the outages and timers together, and of the alarm.
        self.analyst = released.Analyst(desk.queue)
        self.clocks = released.Clocks(desk)
        self.timekeeper = self.alarm

    async def stop(self) -> None:
        """Ends all that it is doing in the background."""
        await self.alarm.stop()
        await self.timers.close()
        await self.queue.stop()


released.keep_old_names()
