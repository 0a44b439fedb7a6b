"""`starduel demo`, driven in Chromium."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

CHROMIUM = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("google-chrome")
PHONE = {"width": 400, "height": 900}
DESKTOP = {"width": 1440, "height": 790}
PATIENCE_MS = 60_000


class Demo:
    def __init__(self, page):
        self.page = page
        self.messages = page.locator("#channel-message-list")

    def settle(self):
        self.page.wait_for_function("() => window.simcordPreview?.ready")

    def view_as(self, name):
        self.page.locator("#viewer-picker").select_option(label=name)
        self.settle()

    def command(self, name, /, **options):
        self.page.locator("#channel-composer-input").fill(f"/{name}")
        entries = self.page.locator(".command-entry-title strong")
        entries.get_by_text(f"/{name}", exact=True).click()
        self.page.locator(".command-chip").wait_for()
        for option, value in options.items():
            field = self.page.locator(f".command-option-input[data-option={option}]")
            if not field.count():
                self.page.locator(".command-ghost").click()
                self.page.get_by_role("option").filter(
                    has_text=re.compile(f"^{option}(?!s)")
                ).click()
            field.fill(value)
            self.page.wait_for_timeout(400)
            self.settle()
            suggestion = self.page.locator(".command-suggestion").filter(has_text=value)
            if suggestion.count():
                suggestion.first.click()
        self.page.locator("#send-message").click()
        self.page.locator(".command-chip").wait_for(state="hidden")
        self.settle()

    def menu(self, name=None):
        return self.messages.get_by_role("combobox", name=name, exact=True).last

    def open_menu(self, name=None):
        self.menu(name).click()
        self.settle()
        assert self.menu(name).get_attribute("aria-expanded") == "true"

    def choose(self, option, menu=None):
        self.open_menu(menu)
        self.pick(option)

    def pick(self, option):
        """From the menu that is open."""
        self.messages.get_by_role("option").filter(has_text=option).first.click()
        self.settle()

    def press(self, label):
        self.messages.get_by_role("button", name=label, exact=True).last.click()
        self.settle()

    def photograph(self, path, words):
        """Saves a picture of the last message that has these words."""
        message = self.messages.locator("> article").filter(has_text=words).last
        size = self.page.viewport_size
        self.page.set_viewport_size(size | {"height": 2000})
        self.page.wait_for_timeout(700)
        self.page.mouse.move(0, 0)
        self.page.evaluate("document.activeElement.blur()")
        message.screenshot(path=path)
        self.page.set_viewport_size(size)
        self.page.wait_for_timeout(300)

    def sees(self, words):
        expect(self.messages).to_contain_text(words)

    def scroll_to_top(self):
        self.page.locator("#channel-timeline").evaluate("pane => pane.scrollTo(0, 0)")

    def is_at_the_foot(self):
        below = "pane => pane.scrollHeight - pane.scrollTop - pane.clientHeight"
        return self.page.locator("#channel-timeline").evaluate(below) <= 1

    def offers(self, label):
        return self.messages.get_by_role("button", name=label, exact=True).count() > 0


@contextmanager
def demo(viewport=PHONE, scale=1, program=("-m", "starduel_bot"), language="en-GB"):
    command = [sys.executable, *program, "demo", "--no-browser", "--language", language]
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process,
        sync_playwright() as playwright,
    ):
        try:
            url = re.search(r"http://\S+", process.stdout.readline())[0]
            browser = playwright.chromium.launch(executable_path=CHROMIUM)
            page = browser.new_page(viewport=viewport, device_scale_factor=scale)
            page.set_default_timeout(PATIENCE_MS)
            expect.set_options(timeout=PATIENCE_MS)
            page.goto(url)
            driver = Demo(page)
            driver.settle()
            yield driver
            browser.close()
        finally:
            process.terminate()
        assert process.wait() == 0
