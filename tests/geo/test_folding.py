"""The pages fold place names too, and their fold.test.ts reads the same cases."""

import json
from pathlib import Path

import pytest

from sixtries_geo.folding import fold, telling_words

TABLE = Path(__file__).parents[2] / "gateway/web/src/games/geo/samples/folding.json"
CASES = json.loads(TABLE.read_text(encoding="utf-8"))


def are_one_name(name, typed):
    """The recogniser looks a name up by both keys."""
    return any(key(name) == key(typed) for key in (fold, telling_words))


@pytest.mark.parametrize(("name", "typed"), CASES["same"])
def test_two_spellings_of_one_name_fold_alike(name, typed):
    assert are_one_name(name, typed)


@pytest.mark.parametrize(("name", "typed"), CASES["different"])
def test_two_names_stay_apart(name, typed):
    assert not are_one_name(name, typed)
