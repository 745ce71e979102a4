"""The built styles use nothing that the oldest browsers lack, unless they do without it."""

import json
import re

import pytest

from sixtries_gateway.pages.routes import STATIC
from tests.support.browser import WEB

NEWER = re.compile(r"\d(?:cq(?:[whib]|min|max)|[dsl]v[hw])\b|color-mix\(|light-dark\(|subgrid")


def rules(css):
    """Each (selector, declarations) that is not inside @supports or @container."""
    heads = []
    for text, brace in re.findall(r"([^{}]*)([{}])", css):
        if brace == "{":
            heads.append(text.strip())
            continue
        if text and not any(head.startswith(("@supports", "@container")) for head in heads):
            yield heads[-1], [part.partition(":")[::2] for part in text.split(";")]
        heads.pop()


def without_fallback(css):
    for selector, declarations in rules(css):
        for at, (name, value) in enumerate(declarations):
            # A variable, or a value with one, is taken unread: an earlier value is then no help.
            dropped = not name.startswith("--") and "var(" not in value
            if NEWER.search(value) and not (dropped and name in dict(declarations[:at])):
                yield f"{selector} {{{name}: {value}}}"
        # One selector that a browser cannot read voids its whole list.
        listed = re.split(r",(?![^(]*\))", selector)
        if len({":has(" in each for each in listed}) > 1:
            yield selector


def test_every_newer_feature_has_a_fallback():
    names = [n for n in json.loads((STATIC / "assets.json").read_text()) if n.endswith(".css")]
    assert names
    assert [
        fault for name in names for fault in without_fallback((STATIC / name).read_text())
    ] == []


@pytest.mark.parametrize(
    ("css", "faults"),
    [
        ("a{height:100dvh}", 1),
        ("a{height:100vh;height:100dvh}", 0),
        ("@media (min-width:1px){a{--tile:1px;--tile:2cqw}}", 1),
        ("a{color:red;color:color-mix(in srgb,var(--a),red)}", 1),
        ("@supports (width:1cqw){a{--tile:2cqw}}b{top:1svh}", 1),
        ("a,b:has(c){top:0}", 1),
        ("a:has(b) :is(c,d){top:0}", 0),
    ],
)
def test_a_missing_fallback_is_found(css, faults):
    assert len(list(without_fallback(css))) == faults


def test_old_browsers_are_told_the_versions_that_the_build_targets_in_every_language():
    targets = re.findall(
        r'"(safari|chrome|firefox)([\d.]+)"', (WEB / "scripts/build.mjs").read_text()
    )
    sentences = re.findall(r'^ +\w\w: "(.+)",$', (STATIC / "old-browser.js").read_text(), re.M)
    assert len(sentences) == 5
    for sentence in sentences:
        assert re.findall(r"\d+(?:\.\d)?", sentence) == [version for _, version in targets]
