"""Draws the app icons and the picture that links unfurl with: `python -m tools.web_pictures`.

It needs Chromium on PATH and the built pages, whose styles it uses.
"""

import shutil
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from sixtries_gateway.pages.routes import STATIC

PUBLIC = Path(__file__).parents[1] / "gateway/web/public"
GUESSES = {"slate": "y--yy", "tired": "gyyg-", "tries": "ggggg"}


def tiles(word: str, colours: str) -> str:
    letters = zip(word, colours, strict=True)
    row = "".join(f'<span class="tile" data-colour="{c}">{letter}</span>' for letter, c in letters)
    return f'<div class="tiles">{row}</div>'


ICON = '<img src="icon.svg" style="width: 86vw">'
PREVIEW = f"""
<div style="display: flex; align-items: center; gap: 60px">
  <div>
    <h1 style="font-size: 128px">Six Tries</h1>
    <p style="font-size: 44px; font-weight: 650">Come and guess with us.</p>
  </div>
  <div class="stack" style="--tile: 92px; rotate: -5deg">
    {"".join(tiles(word, colours) for word, colours in GUESSES.items())}
  </div>
</div>"""
PICTURES = {
    "icon-192.png": (192, 192, ICON),
    "icon-512.png": (512, 512, ICON),
    "preview.png": (1200, 630, PREVIEW),
}


def main() -> None:
    styles = max(STATIC.glob("assets/main-*.css"), key=lambda file: file.stat().st_mtime)
    head = f"""<!doctype html><html data-theme="dark"><base href="{PUBLIC.as_uri()}/">
        <link rel="stylesheet" href="{styles.as_uri()}">
        <body style="display: grid; place-content: center; height: 100vh; background: #4a27b8">"""
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for name, (width, height, body) in PICTURES.items():
            source = Path(folder, f"{name}.html")
            source.write_text(head + body, encoding="utf-8")
            page.set_viewport_size({"width": width, "height": height})
            page.goto(source.as_uri())
            page.evaluate("document.fonts.ready.then(() => {})")
            page.screenshot(path=PUBLIC / name)


if __name__ == "__main__":
    main()
