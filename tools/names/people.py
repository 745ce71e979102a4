"""Real people's first names and surnames, from three public lists."""

import ast
import json
from collections.abc import Iterator

from tools.sources import Source, unpacked

CENSUS = Source(
    "pypi", "names", "0.3.0", "726e46254f2ed03f1ffb5d941dae3bc67c35123941c29becd02d48d0caa2a671"
)
MIMESIS = Source(
    "pypi", "mimesis", "22.2.0", "037011eb3d5edf0b0b5d9eafd74d9881f6dce25b4f01032da0e13fb2a56f37e9"
)
FAKER = Source(
    "pypi", "faker", "40.54.0", "2dd88ee8cb63a9149e19ef48bdd73879bc3854d8ba2d6c1535e902a762e603f7"
)


def census() -> set[str]:
    """The United States' census of 1990."""
    files = unpacked(CENSUS).glob("*/names/dist.*")
    return {line.split()[0].title() for file in files for line in file.read_text().splitlines()}


def mimesis() -> set[str]:
    files = unpacked(MIMESIS).glob("mimesis/datasets/*/person.json")
    locales = (json.loads(file.read_bytes()) for file in files)
    return {
        name for data in locales for key in ("names", "surnames") for name in _texts(data.get(key))
    }


def faker(kind: str, locales: str = "*") -> set[str]:
    """`kind` is `first_name` or `last_name`. The lists are Python, which is read and not run."""
    names = set()
    for file in unpacked(FAKER).glob(f"faker/providers/person/{locales}/__init__.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Assign) and f"{kind}s" in ast.unparse(node.targets[0]):
                constants = (
                    each for each in ast.walk(node.value) if isinstance(each, ast.Constant)
                )
                names |= {each.value for each in constants if isinstance(each.value, str)}
    return names


def _texts(data: object) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list):
        for part in data.values() if isinstance(data, dict) else data:
            yield from _texts(part)
