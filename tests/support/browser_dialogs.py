"""What people do with dialogs."""

from playwright.sync_api import expect


def confirm(page, action):
    page.get_by_role("dialog", name=action).get_by_role("button", name=action).click()


def close_dialogs(page):
    while count := page.locator("dialog").count():
        page.keyboard.press("Escape")
        expect(page.locator("dialog")).to_have_count(count - 1)
