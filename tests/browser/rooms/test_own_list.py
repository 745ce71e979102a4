"""The preview of a host's list, and the files that it opens."""

import io
import json
import zipfile

from playwright.sync_api import expect

from tests.support.browser import check_accessible, clipped
from tests.support.browser_rooms import button, host_from_home

SCHEMAS = "http://schemas.openxmlformats.org"
RELATIONS = f"{SCHEMAS}/officeDocument/2006/relationships"


def workbook(**sheets):
    """The least that makes an .xlsx file. Each sheet is a list of rows."""
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as parts:
        names = links = ""
        for n, (name, rows) in enumerate(sheets.items(), 1):
            names += f'<sheet name="{name}" sheetId="{n}" r:id="r{n}"/>'
            links += f'<Relationship Id="r{n}" Type="{RELATIONS}/worksheet" Target="{n}.xml"/>'
            data = ""
            for line, row in enumerate(rows, 1):
                cells = (
                    f'<c r="{column}{line}" t="inlineStr"><is><t>{text}</t></is></c>'
                    for column, text in zip("ABC", row, strict=False)
                )
                data += f'<row r="{line}">{"".join(cells)}</row>'
            parts.writestr(f"xl/{n}.xml", f"<worksheet><sheetData>{data}</sheetData></worksheet>")
        book = f'<workbook xmlns:r="{RELATIONS}"><sheets>{names}</sheets></workbook>'
        parts.writestr("xl/workbook.xml", book)
        parts.writestr("xl/_rels/workbook.xml.rels", f"<Relationships>{links}</Relationships>")
    return file.getvalue()


class ListDialog:
    def __init__(self, page, **opener):
        self.page = page
        host_from_home(page, "Ada", **opener)
        button(page, "Use your own list").click()
        self.dialog = page.get_by_role("dialog")
        self.text = self.dialog.locator("textarea")
        self.played = self.dialog.locator(".facts li")
        self.checks = self.dialog.locator(".list-problems li")
        self.alert = self.dialog.get_by_role("alert")

    def open(self, name, contents):
        file = {"name": name, "mimeType": "application/octet-stream", "buffer": contents}
        self.dialog.locator("[type=file]").set_input_files(file)

    def reopen(self):
        self.page.reload()
        button(self.page, "Use your own list").click()

    def use(self):
        """The answers that the room is sent."""
        self.page.evaluate("""() => {
            const send = WebSocket.prototype.send;
            WebSocket.prototype.send = function (frame) {
                if (frame.includes("answers")) window.sent = JSON.parse(frame);
                send.call(this, frame);
            };
        }""")
        button(self.page, "Use this list").click()
        return self.page.wait_for_function("window.sent?.settings.answers").json_value()


def test_a_table_of_places_is_settled_in_the_preview_on_a_small_phone(visit):
    page = visit("/", viewport={"width": 320, "height": 640})
    own = ListDialog(page, opener="Host a geography room")
    own.text.fill("Peru\nChad")
    expect(own.played).to_have_text(["Peru", "Chad"])
    expect(own.dialog.locator("select, input:visible")).to_have_count(0)

    own.text.fill("Peru\nSaint Martin, Dutch side\nChad\nChile")
    expect(own.checks).to_contain_text(["Another place has this name"])
    button(page, "Sint Maarten").click()
    expect(own.played).to_have_text(["Peru", "Sint Maarten", "Chad", "Chile"])
    own.text.fill("Chad\nSudan, Sth\nKenya")
    expect(own.checks).to_contain_text(["Sth"])

    own.text.fill(
        "Country\tCapital\nPeru\tLima\nChad\tN'Djamena\nKenya\tNairobi\n"
        "Phillipines\tManila\nKorea\tSeoul\nMonaco\tMonaco\nTotal\t6"
    )
    expect(own.checks).to_contain_text(["Not a known", "Not a known", "several", "heading"])
    expect(own.checks.first.get_by_role("textbox")).to_be_in_viewport(ratio=1)
    expect(own.dialog.locator(".list-unused")).to_contain_text("Lima, N'Djamena, Nairobi")
    expect(button(page, "Use the playable ones")).to_be_enabled()
    button(page, "Philippines").dblclick()
    button(page, "South Korea").click()
    expect(page.get_by_role("checkbox", name="Total")).to_have_count(0)
    page.get_by_role("button", name="Leave out \u2068Total").press("Enter")
    expect(page.get_by_role("checkbox", name="Total", checked=False)).to_be_focused()
    expect(own.played).to_have_text(
        ["Peru", "Chad", "Kenya", "Philippines", "South Korea", "Monaco"]
    )

    button(page, "Change or leave out items").click()
    page.get_by_role("checkbox", name="Chad").uncheck()
    page.get_by_role("textbox", name="Kenya").fill("Peru")
    expect(own.dialog).to_contain_text("Already in the list")
    page.get_by_role("textbox", name="Kenya").fill("Holland")
    expect(own.dialog).to_contain_text("Played as Netherlands")
    # To the end, where the button that stays in sight covers no row.
    own.dialog.locator(".dialog-body").evaluate("body => body.scrollTo(0, body.scrollHeight)")
    check_accessible(page)
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert clipped(page, ".dialog-body, .list-entry, .list-use .button") == []

    own.reopen()
    assert own.use() == ["PE", "NL", "PH", "KR", "MC"]


def test_words_that_can_be_read_in_two_ways_and_saved_choices(visit):
    text = "Words\ncrane, slate\nfloor, robot\nTotal"
    choices = {"text": text, "column": 1, "edits": {"1:1:Words": {"on": True, "text": "sword"}}}
    saves = {
        "sixtries.lists": json.dumps({"version": 1, "data": {"word": text}}),
        "sixtries.list-choices": json.dumps({"version": 1, "data": {"word": choices}}),
    }
    page = visit("/", script=f"Object.assign(localStorage, {json.dumps(saves)})")
    own = ListDialog(page)
    expect(own.played).to_have_text(["SWORD", "SLATE", "ROBOT"])
    page.get_by_label("What to play").select_option(label="All cells")
    expect(own.checks).to_contain_text(["May be a heading or a total", "Played as SWORD"])

    page.route(
        "**/api/lists", lambda route: route.fulfill(status=429, json={"code": "rate_limited"})
    )
    page.get_by_role("checkbox", name="Total").uncheck()
    expect(own.alert).to_be_visible()
    expect(button(page, "Use this list")).to_be_disabled()
    page.unroute("**/api/lists")
    own.alert.get_by_role("button").click()
    assert own.use() == ["sword", "crane", "slate", "floor", "robot"]


def test_files_are_read_rightly_or_refused_with_the_cause(visit):
    page = visit("/")
    scripts = []
    page.on("request", lambda request: scripts.append(request.url))
    own = ListDialog(page, opener="Host a geography room")
    places = {"utf-8": "Åland", "utf-8-sig": "Curaçao", "utf-16": "Réunion", "utf-16-be": "Perú"}
    for encoding, place in places.items():
        mark = "\ufeff" * encoding.endswith("be")
        own.open("list.csv", f"{mark}{place}\r\nUSA\r\n".encode(encoding))
        expect(own.text).to_have_value(f"{place}\nUSA\n")
    own.open("list.csv", "Côte d’Ivoire\r\nUSA".encode("cp1252"))
    expect(own.alert).to_contain_text("not in UTF-8")
    button(page, "Read it as a Windows file").click()
    expect(own.text).to_have_value("Côte d’Ivoire\nUSA")
    assert not any("workbook" in url for url in scripts)

    for name, contents, cause in (
        ("list.xls", b"\xd0\xcf\x11\xe0\0\0", "neither text nor an .xlsx"),
        ("list.txt", b"Peru\n" * 20_000, "too long"),
        ("list.xlsx", workbook(One=[["Peru"]])[:-40], "damaged"),
        ("list.txt", b"\r\n", "empty"),
        ("list.xlsx", workbook(One=[[" " * 17_000_000]]), "too long"),
    ):
        own.open(name, contents)
        expect(own.alert).to_contain_text(cause)
        expect(own.text).to_have_value("Côte d’Ivoire\nUSA")

    table = [["Class", "Country"], ["BE", "Korea, Rep."], ["DE", "Türkiye"]]
    # Formatted empty rows make a sheet so large that the library would want a worker.
    own.open("list.xlsx", workbook(Blank=[], Asia=table, Africa=[["Chad"], *[[]] * 40_000]))
    expect(own.played).to_have_text(["South Korea", "Türkiye"])
    page.get_by_label("Sheet").select_option(label="Africa")
    expect(own.played).to_have_text(["Chad"])
    assert any("workbook" in url for url in scripts)
    own.text.fill("Peru, " * 3000)
    expect(own.alert).to_contain_text("too long for a list")
    licences = page.request.get("/licences.txt").text()
    assert all(f"{name}\n" in licences for name in ("read-excel-file", "fflate", "saxen"))
