import os
import re
from pathlib import Path

import pytest

from starduel_bot.demo import stage
from tests.browser import CHROMIUM, DESKTOP, PHONE, demo


@pytest.fixture
def chromium():
    if not CHROMIUM and not os.environ.get("CI"):
        pytest.skip("Needs Chromium on PATH, or in $CHROMIUM.")


@pytest.fixture
def page(request, chromium):
    with demo(request.param) as driver:
        yield driver


# Each test starts a bot and a browser, which takes seconds, so each follows a whole visit.
phone_only = pytest.mark.parametrize("page", [PHONE], ids=["phone"], indirect=True)
desktop_only = pytest.mark.parametrize("page", [DESKTOP], ids=["desktop"], indirect=True)


@pytest.mark.slow
@phone_only
def test_a_newcomer_practises_with_a_ship_and_then_with_a_fleet(page):
    page.press("Practice")
    page.sees("How it works")
    page.press("Fight")
    while not page.offers("Review"):
        page.press("Flee")
    page.press("Review")
    page.sees("Choices that cost points")

    page.press("Practice with a fleet")
    page.press("Orders")
    page.choose("Orders for A2", menu="Ship")
    page.choose("Ahead, then turn left", menu="Helm")
    page.choose("Alpha strike on", menu="Maneuver")
    page.sees(re.compile("A2 Ahead, then turn left[^·]*· Alpha strike on"))
    page.press("Send orders")
    page.sees("Turn 2 of 9")


@pytest.mark.slow
@desktop_only
def test_two_captains_duel_while_the_clock_is_skipped(page):
    page.command("skip")
    page.sees("No clock is running")
    # A refusal is not shown as a failure.
    assert "uncertain" not in page.page.locator("#action-status").inner_text()
    assert page.page.locator("#inspector-count").is_hidden()

    page.command("challenge")
    page.sees("challenges anyone")
    page.view_as("Captain Blue")
    page.press("Accept")
    page.sees("Turn 1 of 30")
    page.command("skip")
    page.sees("Reminder: battle 1")
    page.command("skip")
    page.sees("missed the deadline")
    for captain in ("Captain Red", "Captain Blue"):
        page.view_as(captain)
        page.press("Flee")
    page.view_as("Onlooker")
    page.sees("both fled")
    assert page.offers("Rematch")
    assert "Recorded" not in page.messages.inner_text()


@pytest.mark.slow
def test_it_starts_in_one_language_and_is_switched_to_another(chromium):
    with demo(language="de") as page:
        page.press("Training")
        page.sees("Kämpfen")
        page.command("language", language="português (Brasil)")
        page.command("puzzle")
        page.sees("Lutar")


@pytest.mark.slow
def test_the_page_catches_up_after_a_slow_press_and_a_slow_skip(chromium):
    stall = Path("stall")
    with demo(DESKTOP, program=[Path(__file__).with_name("busy_machine.py")]) as page:
        page.command("fleet challenge", fleet="Home Guard")
        page.view_as("Captain Blue")
        page.press("Accept")
        stall.touch()
        page.choose("Wasp Nest")
        page.sees("Turn 1 of")
        assert not stall.exists()

        stall.touch()
        page.command("skip", time="25h")
        while stall.exists():
            page.page.wait_for_timeout(100)
        page.view_as("Captain Red")
        page.sees("Turn 2 of")
        page.press("Orders")
        page.sees("Not sent yet")


@pytest.mark.slow
@desktop_only
def test_menus_and_scrolling_behave_as_discords_do(page):
    for label in ("Practice with a fleet", "Orders"):
        page.press(label)
        assert page.is_at_the_foot(), label
    page.choose("Orders for A1", menu="Ship")
    check_that_a_menu_below_a_map_opens_where_it_is(page)
    check_that_a_menu_shows_the_default_of_the_edited_message(page)
    check_that_the_page_follows_new_messages_and_otherwise_stays_put(page)


def check_that_a_menu_below_a_map_opens_where_it_is(page):
    page.menu("Helm").scroll_into_view_if_needed()
    place = page.menu("Helm").bounding_box()
    page.open_menu("Helm")
    assert page.menu("Helm").bounding_box() == pytest.approx(place, abs=1)
    page.pick("Drift one hex")


def check_that_a_menu_shows_the_default_of_the_edited_message(page):
    assert page.menu("Helm").inner_text() == "Drift one hex"
    page.choose("Orders for A2", menu="Ship")
    helm = page.menu("Helm").inner_text()
    page.sees(re.compile(f"A2 {helm} [^,·]*·"))
    page.press("Flee with all")
    assert page.menu("Helm").inner_text() == "Flee"


def check_that_the_page_follows_new_messages_and_otherwise_stays_put(page):
    page.press("Send orders")
    assert page.is_at_the_foot()
    for viewer in ("Onlooker", "Captain Red"):
        page.view_as(viewer)
        assert page.is_at_the_foot(), viewer
    page.scroll_to_top()
    page.page.get_by_role("button", name="Refresh preview").click()
    page.settle()
    assert not page.is_at_the_foot()
    page.command("help")
    assert page.is_at_the_foot()


async def test_simcord_is_told_of_a_bug_but_not_of_a_refusal(tmp_path, monkeypatch):
    async with stage(tmp_path) as preview:
        env, captain = preview.env, preview.viewers[0]
        await captain.slash(preview.channel, "skip")
        await captain.slash(preview.channel, "skip", time="soonish")
        assert not env.errors
        monkeypatch.setattr("starduel_bot.demo.write_duration", lambda seconds: seconds / 0)
        await captain.slash(preview.channel, "skip", time="1h")
        assert [type(error.original) for error in env.errors] == [ZeroDivisionError]
