import csv
import unicodedata
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sixtries_protocol.errors import Refusal
from sixtries_rules.lexicon import LEXICONS
from sixtries_rules.word_game import Dictionary, WordGame
from sixtries_rules.word_list import WordList

# The pages' folding must pass the same table. A guess without colours has a foreign letter.
TABLE = Path(__file__).parents[2] / "gateway/web/src/games/word/samples/letters.csv"
CASES = list(csv.DictReader(TABLE.read_text(encoding="utf-8").splitlines()))


def judge(language, guess, answer, earlier=(), hard=False):
    lexicon = LEXICONS[language]
    return WordGame(Dictionary(lexicon, {}), (), hard, lexicon).judge(guess, answer, earlier).tried


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['language']} {case['guess']}")
def test_folding_and_colours(case):
    lexicon = LEXICONS[case["language"]]
    asked = (case["language"], case["guess"], lexicon.fold(case["answer"]))
    assert lexicon.fold(case["guess"]) == case["folded_guess"]
    if case["colours"]:
        assert judge(*asked) == {"text": case["folded_guess"], "colours": case["colours"]}
    else:
        with pytest.raises(Refusal, match=f"{lexicon.name} has no letter “[ÑÄØÉ]”"):
            judge(*asked)


@st.composite
def boards(draw):
    """Three words of one length, from few enough letters that some repeat."""
    language, length = draw(st.sampled_from([*LEXICONS])), draw(st.integers(3, 12))
    letters = LEXICONS[language].alphabet[-4:] + "s"
    return language, *(draw(st.text(letters, min_size=length, max_size=length)) for _ in range(3))


@given(boards())
def test_colours_count_the_shared_letters_however_a_guess_is_typed(board):
    language, answer, guess, _ = board
    typed = unicodedata.normalize("NFD", guess.upper())
    typed = typed.replace("SS", "ß") if language == "de" else typed
    marks = judge(language, typed, answer)["colours"]
    assert [mark == "g" for mark in marks] == [a == b for a, b in zip(guess, answer, strict=True)]
    coloured = Counter(letter for letter, mark in zip(guess, marks, strict=True) if mark != "-")
    assert coloured == Counter(guess) & Counter(answer)


@given(boards())
def test_hard_mode_takes_just_the_guesses_that_keep_every_hint(board):
    language, answer, first, second = board
    earlier = [judge(language, first, answer)]
    assert set(judge(language, answer, answer, earlier, hard=True)["colours"]) == {"g"}
    greens_stay = all(a != b or a == c for a, b, c in zip(first, answer, second, strict=True))
    if greens_stay and Counter(first) & Counter(answer) <= Counter(second):
        assert judge(language, second, answer, earlier, hard=True)["text"] == second
    else:
        with pytest.raises(Refusal) as refused:
            judge(language, second, answer, earlier, hard=True)
        assert refused.value.code == "hard_mode"
        assert refused.value.problem["details"]["letter"] in first.upper()


@given(st.sampled_from([*LEXICONS.values()]), st.text(max_size=12))
def test_composed_and_decomposed_text_fold_alike(lexicon, text):
    composed, decomposed = (unicodedata.normalize(form, text) for form in ("NFC", "NFD"))
    assert lexicon.fold(composed) == lexicon.fold(decomposed)


@given(
    st.sets(st.text("abñü", min_size=4, max_size=4), max_size=200), st.text("abñü\n", max_size=5)
)
def test_a_word_list_is_the_set_of_its_lines(words, other):
    listed = WordList("".join(f"{word}\n" for word in sorted(words)))
    assert all(word in listed for word in words)
    assert (other in listed, len(listed), set(listed)) == (other in words, len(words), words)
