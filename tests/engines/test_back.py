"""The history, which each engine has its own way with."""

OPEN = "dialog[open]"


def test_back_closes_dialogs_and_leaves_no_entry_behind(tab, bots):
    def at_depth(dialogs):
        tab.wait_for_count(OPEN, dialogs)
        depth = "return history.state?.dialogs ?? 0"
        tab.until(lambda: tab.run(depth) == dialogs, f"the entry of {dialogs} dialogs")

    room = bots()
    tab.open(room.path)
    tab.enter("form input", "Ada")
    for name in "Room menu", "Leave room":
        tab.press(name)
    for left in 2, 1:
        at_depth(left)
        tab.run("history.back()")
    at_depth(0)

    tab.press("Help")
    at_depth(1)
    tab.driver.refresh()
    tab.find(".lobby")
    at_depth(0)

    tab.press("Settings")
    at_depth(1)
    tab.close_dialog()
    at_depth(0)
    tab.run("history.back()")
    tab.until(lambda: tab.driver.current_url.endswith("/credits"), "the page before the room")
