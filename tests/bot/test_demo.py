import os

import pytest

from starduel_bot.demo import stage
from tests.browser import CHROMIUM, DESKTOP, PHONE, demo


@pytest.fixture(params=[PHONE, DESKTOP], ids=["phone", "desktop"])
def page(request):
    if not CHROMIUM and not os.environ.get("CI"):
        pytest.skip("Needs Chromium on PATH, or in $CHROMIUM.")
    with demo(request.param) as driver:
        yield driver


# Each test starts a bot and a browser, so only what a newcomer does first runs at both sizes.
phone_only = pytest.mark.parametrize("page", [PHONE], ids=["phone"], indirect=True)
desktop_only = pytest.mark.parametrize("page", [DESKTOP], ids=["desktop"], indirect=True)


@phone_only
def test_a_duel_in_the_browser(page):
    page.command("challenge")
    page.sees("challenges anyone")
    page.view_as("Captain Blue")
    page.press("Accept")
    page.sees("Turn 1 of 30")
    while not page.offers("Rematch"):
        for captain in ("Captain Red", "Captain Blue"):
            page.view_as(captain)
            page.press("Fight")
    page.view_as("Onlooker")
    page.sees("destroyed")
    assert page.offers("Rematch")
    assert "Recorded" not in page.messages.inner_text()


def test_practice_is_the_first_thing_offered_and_ends_in_a_review(page):
    page.press("Practice")
    page.sees("How it works")
    while not page.offers("Review"):
        page.press("Fight")
    page.press("Review")
    page.sees("Choices that cost points")


@desktop_only
def test_skipping_time_brings_a_reminder_and_then_a_deadline(page):
    page.command("challenge")
    page.view_as("Captain Blue")
    page.press("Accept")
    page.command("skip")
    page.sees("Reminder: battle 1")
    page.command("skip")
    page.sees("missed the deadline")


def test_a_fleet_is_steered_from_the_menus_and_then_handed_over(page):
    page.press("Practice with a fleet")
    page.press("Orders")
    page.choose("Orders for A2", menu="Ship")
    page.choose("Ahead, then turn left", menu="Helm")
    page.choose("Alpha strike on", menu="Maneuver")
    page.sees("A2 Ahead, then turn left · Alpha strike on")
    page.press("Send orders")
    page.sees("Turn 2 of 12")
    page.press("Standing orders")
    page.press("Hand over")
    page.sees("Dice seed:")


@desktop_only
def test_a_menu_below_a_map_opens_where_it_is(page):
    page.press("Practice with a fleet")
    page.press("Orders")
    page.menu("Helm").scroll_into_view_if_needed()
    place = page.menu("Helm").bounding_box()
    page.open_menu("Helm")
    assert page.menu("Helm").bounding_box() == pytest.approx(place, abs=1)


@desktop_only
def test_the_page_follows_new_messages_and_otherwise_stays_put(page):
    for label in ("Practice with a fleet", "Orders", "Send orders"):
        page.press(label)
        assert page.is_at_the_foot(), label
    for viewer in ("Onlooker", "Captain Red"):
        page.view_as(viewer)
        assert page.is_at_the_foot(), viewer
    page.scroll_to_top()
    page.page.get_by_role("button", name="Refresh preview").click()
    page.settle()
    assert not page.is_at_the_foot()
    page.command("help")
    assert page.is_at_the_foot()


@desktop_only
def test_a_menu_shows_the_default_of_the_edited_message(page):
    page.press("Practice with a fleet")
    page.press("Orders")
    page.choose("Drift one hex", menu="Helm")
    assert page.menu("Helm").inner_text() == "Drift one hex"
    page.choose("Orders for A2", menu="Ship")
    helm = page.menu("Helm").inner_text()
    assert f"A2 {helm} ·" in page.messages.inner_text()
    page.press("Flee with all")
    assert page.menu("Helm").inner_text() == "Flee"


@desktop_only
def test_a_refused_command_is_not_shown_as_a_failure(page):
    page.command("skip")
    page.sees("No clock is running")
    assert "uncertain" not in page.page.locator("#action-status").inner_text()
    assert page.page.locator("#inspector-count").is_hidden()


async def test_simcord_is_told_of_a_bug_but_not_of_a_refusal(tmp_path, monkeypatch):
    async with stage(tmp_path) as preview:
        env, captain = preview.env, preview.viewers[0]
        await captain.slash(preview.channel, "skip")
        await captain.slash(preview.channel, "skip", time="soonish")
        assert not env.errors
        monkeypatch.setattr("starduel_bot.demo.write_duration", lambda seconds: seconds / 0)
        await captain.slash(preview.channel, "skip", time="1h")
        assert [type(error.original) for error in env.errors] == [ZeroDivisionError]
