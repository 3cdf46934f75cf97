"""Drives the demo's page in Chromium."""

import re
import shutil
import subprocess
import sys
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

PHONE, DESKTOP = (390, 844), (1100, 900)
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
PATIENCE = 20_000  # milliseconds, since the other tests share the cores

expect.set_options(timeout=PATIENCE)


def chromium():
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)


@contextmanager
def demo(game="odd"):
    """The address of a running `oddkeeper demo`."""
    command = [sys.executable, "-u", "-c", "from bot.cli import app; app()", "demo", "--no-browser", "--game", game]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield next(found[0] for line in process.stdout if (found := re.search(r"http://\S+", line)))
        finally:
            process.terminate()


@contextmanager
def visit(url, size=PHONE):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium(), args=QUIET)
        page = browser.new_page(viewport={"width": size[0], "height": size[1]})
        page.set_default_timeout(PATIENCE)
        page.goto(url)
        expect(page.locator("article").first).to_be_visible()
        yield Visitor(page)
        browser.close()


class Visitor:
    """Someone at the demo's page."""

    def __init__(self, page):
        self.page = page

    @property
    def last(self):
        return self.page.locator("#channel-message-list article[data-message-id]").last

    def become(self, name):
        picker = self.page.locator("#viewer-picker")
        picker.select_option(picker.locator("option", has_text=name).get_attribute("value"))
        self.wait()

    def type(self, command, **options):
        self.page.locator("#channel-composer-input").fill(f"/{command}")
        self.page.locator("[data-entry-key]").filter(has=self.page.get_by_text(f"/{command}", exact=True)).click()
        for name, value in options.items():
            name = name.rstrip("_")
            box = self.page.locator(f'.command-option-input[data-option="{name}"]')
            if not box.count():
                self.page.locator(".command-ghost").click()
                self.page.locator(f'[data-value="{name}"]').click()
            box.fill(str(value))
            if isinstance(value, bool) or name == "secret":
                self.page.locator(f'[data-value="{str(value).lower()}"]').click()
            self.wait()
            if self.page.locator(".command-popup-heading").is_visible():
                self.page.keyboard.press("Escape")
        self.page.locator("#channel-composer").evaluate("form => form.requestSubmit()")
        expect(self.page.locator(".command-chip")).to_have_count(0)
        self.wait()

    def say(self, text):
        """As it is typed in the box, whole."""
        box = self.page.locator("#channel-composer-input")
        box.fill(text)
        box.press("Enter")
        self.wait()

    def press(self, label):
        self.page.get_by_role("button", name=label, exact=isinstance(label, str)).last.click()
        self.wait()

    def pick(self, menu, *labels):
        """From the last menu that has this placeholder."""
        self.page.locator(".select-trigger").filter(has_text=menu).last.click()
        for label in labels:
            self.page.locator(".select-option:visible").filter(has_text=label).first.click()
        apply = self.page.locator("button:visible", has_text="Apply")  # only a menu of several picks has it
        if apply.count():
            apply.last.click()
        self.wait()

    def fill(self, label, text):
        self.press(label)
        self.submit(text)

    def submit(self, text):
        """The form that is open."""
        self.page.locator("#modal-root").get_by_role("textbox").fill(text)
        self.press("Submit")

    def wait(self):
        self.page.wait_for_timeout(350)
        self.page.wait_for_function("() => window.simcordPreview?.ready && !window.simcordPreview.pendingAction")

    def picture(self, path):
        """Of the last message."""
        self.page.mouse.move(0, 0)
        self.page.evaluate("document.activeElement.blur()")
        self.last.scroll_into_view_if_needed()
        self.wait()
        self.last.screenshot(path=path)
