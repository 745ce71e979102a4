"""`python -m tools.places.contact_sheet` draws every silhouette and flag on one page to look at."""

from base64 import b64encode
from html import escape

from sixtries_geo.atlas import Atlas
from tools.sources import ROOT

PAGE = ROOT / ".build" / "places.html"
STYLE = """
section { display: grid; grid-template-columns: repeat(10, 1fr); gap: 6px; font: 12px sans-serif }
figure { margin: 0; min-width: 0; white-space: nowrap; overflow: hidden }
svg, img { display: block; width: 100%; background: #eee }
.never { fill: #a44 }
"""


def main() -> None:
    atlas = Atlas()
    shapes, flags = "", ""
    for code, place in atlas.places.items():
        caption = f"<figcaption>{code} {escape(place.names['en'])}</figcaption>"
        path = f'<path class="{"" if place.drawable else "never"}" d="{atlas.shapes[code]}"/>'
        shapes += f'<figure><svg viewBox="0 0 1000 1000">{path}</svg>{caption}</figure>'
        if code in atlas.flags:
            image = "data:image/svg+xml;base64," + b64encode(atlas.flags[code].encode()).decode()
            flags += f'<figure><img src="{image}">{caption}</figure>'
    head = f'<!doctype html><meta charset="utf-8"><style>{STYLE}</style>'
    PAGE.parent.mkdir(exist_ok=True)
    PAGE.write_text(f"{head}<section>{shapes}</section><section>{flags}</section>", "utf-8")
    print(PAGE)


main()
