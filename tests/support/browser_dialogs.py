"""What people do with dialogs and downloads."""

import csv
import io

from playwright.sync_api import expect

from tests.support.browser_rooms import button


def confirm(page, action):
    page.get_by_role("dialog", name=action).get_by_role("button", name=action).click()


def close_dialogs(page):
    while count := page.locator("dialog").count():
        page.keyboard.press("Escape")
        expect(page.locator("dialog")).to_have_count(count - 1)


def from_menu(page, action, warning=""):
    for name in ("Room menu", action):
        button(page, name).click()
    expect(page.get_by_role("dialog", name=action)).to_contain_text(warning)
    confirm(page, action)


def downloaded(page, label="Download CSV"):
    in_dialog = button(page.locator("dialog"), label)
    with page.expect_download() as saved:
        (in_dialog if in_dialog.count() else button(page, label)).last.click()
    return list(csv.reader(io.StringIO(saved.value.path().read_text("utf-8-sig"))))
