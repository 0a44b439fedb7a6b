"""What docs/architecture.md says can be added by a class and a line, added so and played."""

import json

import pytest

from starduel_rules import games
from starduel_rules.campaign.formats import FORMATS
from starduel_rules.campaign.formats.format import CampaignFormat
from starduel_rules.core.dice import SeededDice, secret_dice
from starduel_rules.core.refusal import Refusal
from starduel_rules.duel import DUEL, DuelState, Order
from starduel_rules.duel.ruleset import Duel
from starduel_rules.records import read_record, verify
from starduel_rules.referee.battles import aftermath
from starduel_rules.referee.desk import Asker
from starduel_rules.store.battle import Terms
from tests.ships import ALWAYS_ESCAPES, NEVER_ESCAPES
from tests.world import DAY, text


class NoEscape(Duel):
    version = 2

    def resolve(self, state, orders, dice):
        return super().resolve(state, dict.fromkeys(orders, Order(choice="fight")), dice)


class Bluffer(Duel):
    def mixed_order(self, view, seat, standing, dice):
        return Order(choice="flee" if seat == 0 and dice.roll(2) == 1 else "fight")


class MoodyState(DuelState):
    mood: str = "calm"


class WithANewField(Duel):
    state_type = MoodyState

    def start(self, *arguments):
        step = super().start(*arguments)
        return type(step)(MoodyState(**dict(step.state)), step.events, step.outcome)


class Gauntlet(CampaignFormat):
    name, hint, in_words = "gauntlet", "one against all", "The first to join meets each other"
    most_entrants, bye_points = 4, 1

    def round_count(self, entrants, wanted):
        return entrants - 1

    def pairs(self, field, number):
        first, *others = field.entrants
        return [(first, others.pop(number - 1)), *((each, None) for each in others)]


async def record_of(world, number):
    return read_record(world.file(await world.say(world.bob, "battle export", battle=str(number))))


async def test_a_battle_keeps_the_rules_that_it_began_under(world, monkeypatch):
    before = await world.duel()
    monkeypatch.setitem(games.GAMES, DUEL.name, NoEscape())
    await world.restart()
    after = await world.duel(turns=5)
    assert "both fled" in text(await world.turn(before, "Flee", "Flee"))
    for _ in range(5):
        last = await world.turn(after, "Flee", "Flee")
    assert "stalemate" in text(last)
    old, new = [await record_of(world, number) for number in (1, 2)]
    assert (old.rules_version, new.rules_version) == (1, 2)
    verify(old)
    verify(new)
    with pytest.raises(Refusal, match="Step 1 differs"):
        verify(old.but(rules_version=2))
    with pytest.raises(Refusal, match="does not have version 3"):
        verify(old.but(rules_version=3))


async def test_a_new_field_breaks_no_old_battle_or_record(world, monkeypatch):
    thread = await world.duel()
    await world.turn(thread)
    monkeypatch.setitem(games.GAMES, DUEL.name, WithANewField())
    await world.turn(thread, "Flee", "Flee")
    record = await record_of(world, 1)
    assert ["mood" in step.state for step in record.steps] == [False, False, True]
    verify(record)
    # Leaving a field out says that it has its default, which must then be true.
    del record.steps[-1].state["ships"][0]["escaped"]
    with pytest.raises(Refusal, match=r"state\.ships\.0\.escaped"):
        verify(record)


async def test_the_computer_rolls_secret_dice_of_its_own(world, monkeypatch):
    monkeypatch.setitem(games.GAMES, DUEL.name, Bluffer())
    await world.duel(NEVER_ESCAPES, ALWAYS_ESCAPES)
    for captain in (world.alice, world.bob):
        await world.say(captain, "orders", plan="fight")
    record = await record_of(world, 1)
    played = [step.orders[0]["choice"] == "flee" for step in record.steps[1:]]
    assert played == [secret_dice(record.seed, n, 0).roll(2) == 1 for n in range(1, 31)]
    # Neither the battle's own dice, nor the other seat's, nor another battle's would tell it.
    assert played != [SeededDice(record.seed, n).roll(2) == 1 for n in range(1, 31)]
    assert played != [secret_dice(record.seed, n, 1).roll(2) == 1 for n in range(1, 31)]
    assert played != [secret_dice("other", n, 0).roll(2) == 1 for n in range(1, 31)]
    verify(record)


async def test_a_new_format_is_one_class_and_one_registry_line(world, monkeypatch):
    monkeypatch.setitem(FORMATS, Gauntlet.name, Gauntlet())
    # The command's choices were read at import, so this once the campaign is made without it.
    master = Asker(world.admin.id, "admin", world.channel.id, world.server.id)
    referee, terms = world.env.bot.referee, Terms(game=DUEL.name, options={})
    with world.env._bot_scope():
        charter = await referee.charters.draw_up(master, terms, name="Run", format="gauntlet")
        await referee.game_master.create(master, charter)
    for player in (world.alice, world.bob, world.carol):
        await world.say(player, "campaign join", ship="Harrier")
    assert Gauntlet.in_words in text(world.posts()[0])
    await world.say(world.admin, "campaign start")
    await world.wait(14 * DAY)
    export = json.loads(world.file(await world.say(world.bob, "campaign export", format="json")))
    assert export["status"] == "finished"
    fixtures = [(each["first"], each["second"]) for each in export["results"]]
    assert fixtures == [("alice", "bob"), ("carol", None), ("alice", "carol"), ("bob", None)]
    assert [each["first_points"] for each in export["results"] if not each["second"]] == [1, 1]


async def test_a_new_listener_hears_once_of_each_battle_that_ends(world, monkeypatch):
    heard = []

    async def listen(sitting, battle):
        heard.append((battle.id, battle.outcome.kind))

    monkeypatch.setattr(aftermath, "LISTENERS", [*aftermath.LISTENERS, listen])
    await world.turn(await world.duel(), "Flee", "Flee")
    await world.duel()
    await world.wait(3 * DAY)
    assert heard == [(1, "both_fled"), (2, "abandoned")]
