"""The two words that the home page's picture spells."""

import re

import pytest

from loadtests.servers import ROOT
from sixtries_dictionary.words import load_words
from sixtries_rules.colours import colours
from sixtries_rules.lexicon import LEXICONS


@pytest.mark.parametrize("language", LEXICONS)
def test_they_are_words_of_the_pages_language_in_their_true_colours(language):
    text = (ROOT / f"gateway/web/src/site/text/{language}.ts").read_text(encoding="utf-8")
    guess, shown, answer = re.findall(r'"(.+?)"', re.search(r"art: \{.+\}", text)[0])
    assert {guess, answer} <= {*load_words(language=language).guesses}
    assert colours(guess, answer) == shown
