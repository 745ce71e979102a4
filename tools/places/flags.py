"""Flags with nothing in their markup that says whose they are."""

import re
from xml.etree import ElementTree

from tools.places import packages
from tools.sources import unpacked

TELLING = ("id", "class", "aria-label", "font-family")
REFERENCE = re.compile(r"url\(#([^)]+)\)")
XLINK_HREF = "{http://www.w3.org/1999/xlink}href"


def anonymous_flag(code: str) -> str:
    folder = unpacked(packages.FLAG_ICONS) / "package" / "flags" / "4x3"
    root = ElementTree.parse(folder / f"{code.lower()}.svg").getroot()
    numbers: dict[str, str] = {}

    def number(name: str) -> str:
        return numbers.setdefault(name, f"_{len(numbers)}")

    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
        element.text = element.tail = None
        old = element.attrib
        element.attrib = {
            name: REFERENCE.sub(lambda found: f"url(#{number(found[1])})", value)
            for name, value in old.items()
            if name not in (*TELLING, XLINK_HREF)
        }
        if "id" in old and element is not root:
            element.set("id", number(old["id"]))
        if XLINK_HREF in old:
            element.set("href", "#" + number(old[XLINK_HREF].removeprefix("#")))
    root.set("xmlns", "http://www.w3.org/2000/svg")
    return ElementTree.tostring(root, encoding="unicode").replace(" />", "/>")
