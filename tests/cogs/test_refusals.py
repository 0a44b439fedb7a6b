"""Each of Discord's answers, taken as its documentation means it."""

import discord
import pytest

from starduel_cogs.kit import permissions
from starduel_cogs.kit.card import Card, embed
from starduel_cogs.kit.faults import Code
from starduel_rules.store import upkeep
from tests.world import DAY, HOUR, MINUTE, components, labels, text

# What each code means, from "JSON Error Codes" in Discord's documentation, and so what is right.
WAIT = {
    20016: "slowmode",
    20028: "the channel's write limit",
    20029: "the server's write limit",
    30046: "too many edits of old messages",
    40003: "DMs opened too fast",
    40004: "sending is paused",
    40006: "a feature is paused",
    40062: "a resource is rate limited",
    130000: "overloaded",
}
NO_FILE = {
    20009: "explicit content",
    40005: "the request is too large",
    50013: "a permission is lacking, which may be Attach Files",
    50045: "the file is too large",
    50046: "the file is invalid",
    400001: "uploads are limited in the server",
}
NO_WORDS = {200000: "AutoMod, the message", 200001: "AutoMod, the title", 240000: "a harmful link"}
CLOSED = {
    10003: "no such channel",
    10004: "no such server",
    50001: "no access",
    50008: "not a text channel",
    50083: "the thread is archived, and would not reopen",
    160005: "the thread is locked",
}
NO_DMS = {10013: "no such user", 50007: "DMs are closed", 50278: "no server is shared"}
GONE = {10007: "no such member", 10008: "no such message", 30033: "the thread is full"}
THREAD_EXISTS = 160004


def troubles(world):
    return upkeep.troubles(world.settings.database)


def test_every_code_that_the_courier_knows_is_accounted_for_here():
    assert set(Code) == {*WAIT, *NO_FILE, *NO_WORDS, *CLOSED, *NO_DMS, *GONE, THREAD_EXISTS}


async def end_after(world, code, times=1):
    """The last card has a file. Returns the battle's thread."""
    thread = await world.duel()
    path = f"/channels/{thread.id}/messages"
    world.env.inject_error("POST", path, status=403, code=code, times=times)
    await world.turn(thread, "Flee", "Flee")
    await world.wait(5 * MINUTE)
    return thread


@pytest.mark.slow
@pytest.mark.parametrize("code", [*WAIT, 0])
async def test_a_pause_or_a_403_with_no_known_reason_is_waited_out(world, code):
    last = world.posts(await end_after(world, code, times=3))[-1]
    assert ("both fled" in text(last), len(last.attachments)) == (True, 1)


@pytest.mark.parametrize("code", NO_FILE)
async def test_a_card_goes_without_a_file_that_is_refused(world, code):
    last = world.posts(await end_after(world, code))[-1]
    assert ("both fled" in text(last), last.attachments) == (True, [])


@pytest.mark.parametrize("code", NO_WORDS)
async def test_a_card_keeps_its_buttons_when_its_words_are_refused(world, code):
    last = world.posts(await end_after(world, code))[-1]
    assert ("refused the wording" in text(last), labels(last)[0]) == (True, "Rematch")


@pytest.mark.parametrize("code", CLOSED)
async def test_a_closed_thread_is_left_for_its_channel(world, code):
    thread = await end_after(world, code, times=None)
    assert (len(world.posts(thread)), labels(world.posts()[-1])[0]) == (1, "Rematch")
    assert troubles(world) == []


async def test_a_403_that_nothing_explains_is_given_up_in_the_end_and_reported(world):
    thread = await end_after(world, 99999, times=None)
    await world.wait(HOUR)
    assert len(world.sent(thread)) == 1 + 7
    assert "Ended on turn 1" in text(world.posts()[-1])
    assert ["code 99999" in each.reason for each in troubles(world)] == [True]


@pytest.mark.parametrize("code", [40003, *NO_DMS])
async def test_only_a_dm_that_is_refused_for_good_changes_the_players_preference(world, code):
    await world.say(world.bob, "me preferences", pings="dm")
    world.env.inject_error("POST", "/users/@me/channels", status=403, code=code)
    await world.challenge()
    await world.wait(MINUTE)
    assert ("by DM" in text(await world.say(world.bob, "me preferences"))) == (code == 40003)
    assert len(world.dms(world.bob)) == (code == 40003)


@pytest.mark.parametrize("code", GONE)
async def test_what_is_gone_is_neither_retried_nor_reported(world, code):
    thread = await world.duel()
    world.env.inject_error("PUT", "/channels/*/thread-members/*", status=404, code=code)
    await world.say(world.carol, "battle follow")
    assert "Turn 2" in text(await world.turn(thread))
    assert (troubles(world), world.sql("SELECT * FROM outbox")) == ([], [])


async def test_a_private_answer_goes_without_a_file_that_is_refused(world):
    await world.say(world.alice, "practice", game="fleet")
    world.env.inject_error("POST", "/webhooks/*", status=403, code=400001)
    panel = await world.press(world.alice, world.posts(world.channel.threads[0])[0], "Orders")
    assert "would not take the file" in text(panel)
    assert "All orders are in" in text(await world.press(world.alice, panel, "Send orders"))


@pytest.mark.parametrize("command", ["challenge", "practice"])
async def test_a_private_thread_that_the_bot_is_not_in_is_refused_with_the_reason(world, command):
    backend = world.env.backend
    made = backend.create_thread(world.channel.id, "Secret", world.alice.id, type=12)
    await world.env.settle()
    [thread] = world.channel.threads
    assert "I am not in it" in text(await world.say(world.alice, command, thread, ship="Harrier"))
    assert world.sql("SELECT * FROM battles") == []
    backend.add_thread_member(made.id, backend.bot_user.id)
    await world.say(world.alice, command, thread, ship="Harrier")
    assert "Harrier" in text(world.posts(thread)[0])


async def test_an_edit_keeps_the_mention_of_whoever_was_pinged_and_is_still_due(world):
    def allowed_by_last_edit():
        edits = [r.json for r in world.env.http_requests if r.method == "PATCH"]
        body = [each for each in edits if "Waiting for" in (each.get("content") or "")][-1]
        return [int(user) for user in body["allowed_mentions"].get("users", [])]

    await world.press(world.alice, world.card(await world.duel()), "Fight")
    assert allowed_by_last_edit() == [world.bob.id]
    await world.say(world.bob, "me preferences", pings="none")
    await world.press(world.alice, world.card(await world.duel()), "Fight")
    assert allowed_by_last_edit() == []


@pytest.mark.parametrize(
    ("command", "option"),
    [
        ("ship show", "ship"),
        ("fleet show", "fleet"),
        ("practice", "ship"),
        ("campaign join", "ship"),
    ],
)
async def test_a_suggestions_label_is_taken_for_its_value(world, command, option):
    await world.say(world.carol, "campaign create", name="Cup", format="league")
    first, *_ = await world.alice.autocomplete(world.channel, command, option, "")
    assert first["name"] == f"{first['value']} (built in)"
    answer = text(await world.say(world.alice, command, **{option: first["name"]}))
    assert first["value"] in answer
    assert "You have no" not in answer


async def test_a_ship_that_is_really_named_like_a_label_is_still_found(world):
    await world.register(world.alice, "Harrier (built in)")
    assert "10,000" in text(await world.say(world.alice, "ship show", ship="Harrier (built in)"))


async def test_a_battles_label_is_taken_for_its_number(world):
    await world.duel()
    [offered] = await world.carol.autocomplete(world.channel, "battle status", "battle", "")
    assert "Turn 1" in text(await world.say(world.carol, "battle status", battle=offered["name"]))


@pytest.mark.slow
async def test_names_that_triple_when_escaped_overflow_no_card(world):
    names = [f"{'<' * 46}{n:02}" for n in range(30)]
    rivals = [world.member("<" * 31 + letter) for letter in "ab"]
    for name in names[:10]:
        await world.say(world.admin, "campaign create", name=name, format="series")
        for who in rivals:
            await world.say(who, "campaign join", ship="Harrier")
        await world.say(world.admin, "campaign start")
        await world.press(world.admin, await world.say(world.admin, "campaign end"), "End it")
    for name in names[10:]:
        await world.say(world.admin, "campaign create", name=name, format="series", ships=6)
    page = await world.say(world.carol, "campaign list")
    seen = text(page)
    while "Next" in labels(page):
        seen += text(page := await world.press(world.carol, page, "Next"))
    assert all(f"{n:02}**" in seen for n in range(30))

    for who in rivals:
        for name in names[:7]:
            await world.register(who, name, explosion=40)
        picker = await world.say(who, "campaign join", campaign=names[10])
        await world.choose(who, picker, *names[:6])
    await world.say(world.admin, "campaign start", campaign=names[10])
    for who in rivals:
        for command in ("battle status", "battle log", "battle list", "me waiting", "ship list"):
            await world.say(who, command)
        await world.say(who, "orders", plan="fight")
    for command in ("campaign send", "campaign board", "campaign standings", "ladder"):
        assert text(await world.say(rivals[0], command))
    assert troubles(world) == []


def test_a_card_that_is_still_too_long_is_cut_at_a_line_and_says_so():
    lines = "\n".join(["<" * 99] * 60)
    card = Card(lines, embed("Title", lines))
    for shown, limit in ((card.to_send()["content"], 2000), (card.embed.description, 4096)):
        *kept, last = shown.splitlines()
        assert limit - 140 < len(shown) <= limit
        assert (set(kept), "room for" in last) == ({"<" * 99}, True)


async def test_with_pings_off_the_answer_links_to_the_thread(world):
    await world.say(world.bob, "me preferences", pings="none")
    practice = await world.say(world.bob, "practice")
    assert components(practice)[0]["url"] == world.card(world.channel.threads[0]).jump_url
    accepted = await world.press(world.bob, await world.challenge(), "Accept")
    assert components(accepted)[0]["url"] == world.card(world.channel.threads[1]).jump_url
    await world.say(world.admin, "settings threads", enabled=False)
    assert components(await world.say(world.bob, "practice")) == []


async def test_a_finished_battles_thread_is_archived_after_a_day_unless_it_is_in_use(world):
    # Discord lets a thread's maker archive it. SimCord wants this permission.
    world.grant(permissions.NEEDED | discord.Permissions(manage_channels=True))
    quiet, busy = await world.duel(), await world.duel()
    for thread in (quiet, busy):
        await world.turn(thread, "Flee", "Flee")
    await world.duel(where=busy, pace="3d")

    def archived():
        return [world.env.backend.channels[t.id].thread_metadata.archived for t in (quiet, busy)]

    await world.wait(DAY - 1)
    assert archived() == [False, False]
    await world.wait(1)
    assert archived() == [True, False]


async def test_the_commands_say_that_they_are_for_server_installs(world):
    tree = world.env.bot.tree
    assert {tuple(c.to_dict(tree)["integration_types"]) for c in tree.get_commands()} == {(0,)}


async def test_a_card_whose_words_are_refused_still_calls_its_captains(world):
    thread = await world.duel()
    world.env.inject_error("POST", "/channels/*/messages", status=403, code=240000)
    assert "refused the wording" in text(await world.turn(thread))
    assert world.pinged(thread) == {world.alice.id, world.bob.id}
