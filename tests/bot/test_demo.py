import os

import pytest

from tests.browser import CHROMIUM, demo

pytestmark = pytest.mark.skipif(
    not CHROMIUM and not os.environ.get("CI"), reason="Needs Chromium on PATH, or in $CHROMIUM."
)


def test_a_duel_in_the_browser():
    with demo() as page:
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


def test_practice_is_the_first_thing_offered_and_ends_in_a_review():
    with demo() as page:
        page.press("Practice")
        page.sees("How it works")
        while not page.offers("Review"):
            page.press("Fight")
        page.press("Review")
        page.sees("Choices that cost points")


def test_skipping_time_brings_a_reminder_and_then_a_deadline():
    with demo() as page:
        page.command("challenge")
        page.view_as("Captain Blue")
        page.press("Accept")
        page.command("skip")
        page.sees("Reminder: battle 1")
        page.command("skip")
        page.sees("missed the deadline")


def test_a_fleet_battle_in_the_browser():
    with demo() as page:
        page.press("Practice with a fleet")
        page.press("Orders")
        page.press("Send orders")
        page.sees("Turn 2 of 12")
        page.press("Standing orders")
        page.press("Hand over")
        page.sees("Dice seed:")
