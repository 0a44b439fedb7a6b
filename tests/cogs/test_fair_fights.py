"""What counts on the ladder, and what a captain is told before and after."""

import json
import re

from tests.cogs.test_ladder import captains, ladder, resign
from tests.ships import NEVER_ESCAPES
from tests.world import DAY, labels, text

STRONG = {"explosion": 6000, "weapons": "134 PPT"}
WEAK = {"explosion": 4000, "weapons": "134 PPT"}
MENDER = {
    "explosion": 600,
    "damcon": 600,
    "warp": "HWARP",
    "defenses": "Temporal Shields",
    "weapons": "6 PH-17",
}


def last_card(world):
    return text(world.posts(world.channel.threads[-1])[-1])


async def test_a_ship_that_repairs_everything_is_priced_out_of_a_patrol_challenge(world):
    await world.register(world.bob, "Mender", **MENDER)
    await world.say(world.alice, "challenge", ship="Harrier")
    assert "above the cap" in text(await world.press(world.bob, world.posts()[0], "Accept"))


async def test_accept_warns_before_a_hopeless_fight_and_can_pick_again(world):
    challenge = await world.challenge(STRONG, WEAK, lift_cap=False)
    warning = await world.press(world.bob, challenge, "Accept")
    assert "little hope" in text(warning)
    assert world.channel.threads == []
    picker = await world.press(world.bob, world.copy_of(warning), "Pick again")
    assert "Which ship" in text(picker)
    assert "is on" in text(await world.press(world.bob, warning, "Accept anyway"))
    await resign(world, world.bob)
    assert "Not counted on the ladder: it was not a fair fight" in last_card(world)
    assert captains(await ladder(world)) == []


async def test_a_challenger_who_gets_a_hopeless_answer_can_walk_away(world):
    challenge = await world.challenge(WEAK, STRONG | {"explosion": 5800}, lift_cap=False)
    await world.press(world.bob, await world.press(world.bob, challenge, "Accept"), "Accept anyway")
    card = world.card(world.channel.threads[0])
    for other in (world.bob, world.carol):
        await world.press(other, card, "Call it off")
    assert world.sql("SELECT status FROM battles") == [("live",)]
    await world.press(world.alice, card, "Call it off")
    assert "No points" in last_card(world)


async def test_friends_gain_nothing_by_fleeing_together(world):
    for _ in range(3):
        await world.turn(await world.duel(), "Flee", "Flee")
    assert "a draw that nobody fought out" in last_card(world)
    assert captains(await ladder(world)) == []


async def test_each_further_win_over_one_opponent_counts_for_less_and_the_card_says_so(world):
    gains = []
    for _ in range(3):
        await world.duel()
        await resign(world, world.bob)
        gains.append(int(re.search(r"Ladder: alice \*\*\+(\d+)", last_card(world))[1]))
    assert gains[0] > 2 * gains[1] > 3 * gains[2] > 0
    assert "counts for 1/3" in await world.details(world.posts()[-1])
    assert captains(await ladder(world))[0][1] == 1000 + sum(gains)


async def test_a_win_with_the_better_ship_earns_less(world):
    await world.duel(WEAK | {"explosion": 4400}, WEAK, lift_cap=False)
    await resign(world, world.bob)
    favourite = captains(await ladder(world))[0][1]
    world.sql("DELETE FROM ladder")
    await world.wait(31 * DAY)
    for who, name in ((world.alice, "Aster"), (world.bob, "Brig")):
        await world.say(who, "ship retire", ship=name)
    await world.duel(WEAK, WEAK | {"explosion": 4400}, lift_cap=False)
    await resign(world, world.bob)
    assert captains(await ladder(world))[0][1] > favourite


async def test_a_substitute_can_refuse_and_is_never_rated_for_anothers_battle(world):
    thread = await world.duel()
    swap = {"captain": world.bob, "substitute": world.carol}
    await world.say(world.admin, "referee substitute", **swap)
    ruling = world.card(thread, "Refuse")
    assert "Only the substitute" in text(await world.press(world.alice, ruling, "Refuse"))
    await world.press(world.carol, ruling, "Refuse")
    assert world.sql("SELECT captain_name FROM seats") == [("alice",), ("bob",)]
    await world.say(world.admin, "referee substitute", **swap)
    await resign(world, world.carol)
    assert "a substitute was put in" in last_card(world)
    assert "lost" not in text(await world.say(world.carol, "me record")).replace("0 lost", "")


async def test_a_blind_challenge_shows_no_figure_that_follows_from_the_ship(world):
    cards = []
    for who, ship in ((world.alice, "Harrier"), (world.bob, "USS Enterprise-J")):
        await world.say(who, "challenge", ship=ship, blind=True)
        cards.append(re.sub(r"Challenge \d|alice|bob", "", text(world.posts()[-1])))
    assert cards[0] == cards[1]


async def test_advice_can_be_turned_off_for_a_campaign_or_a_server(world):
    await world.say(world.carol, "campaign create", name="Cup", format="series", advice=False)
    for player in (world.alice, world.bob):
        await world.say(player, "campaign join", ship="Bulwark")
    await world.say(world.carol, "campaign start")
    assert "Advice" not in labels(world.card(world.channel.threads[0]))
    assert "Advice" in labels(world.card(await world.duel()))
    await world.say(world.admin, "settings advice", enabled=False)
    assert "Advice" not in labels(world.card(await world.duel()))


async def test_advice_does_not_shrug_at_a_lost_fight(world):
    thread = await world.duel(STRONG | {"warp": "LoopWarp"}, {"explosion": 3000} | NEVER_ESCAPES)
    assert "all but lost" in text(await world.press(world.bob, world.card(thread), "Advice"))


async def test_a_record_with_a_forged_ending_is_not_called_genuine(world, starduel, tmp_path):
    thread = await world.duel()
    await world.turn(thread)
    await world.turn(thread, "Flee", "Flee")
    fingerprint = re.search(r"fingerprint: (\w+)", last_card(world))[1]
    record = json.loads(world.file(await world.say(world.carol, "battle export")))
    (tmp_path / "true.json").write_text(json.dumps(record))
    record["steps"].pop()
    record["outcome"] = {"kind": "resigned", "points": [4, 0]}
    (tmp_path / "forged.json").write_text(json.dumps(record))

    assert "genuine" in starduel("verify", "true.json", "--fingerprint", fingerprint).out
    unvouched = starduel("verify", "forged.json").out
    assert "resigned" in unvouched
    assert "cannot check" in unvouched
    assert "genuine" not in unvouched
    assert starduel("verify", "forged.json", "--fingerprint", fingerprint).status == 1


async def test_the_log_names_the_captains_and_what_a_referee_did(world):
    await world.duel()
    await world.say(world.admin, "referee extend", by="2d")
    log = text(await world.say(world.carol, "battle log"))
    assert all(each in log for each in ("captain **alice**", "captain **bob**", "added 2 days"))
