from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from sixtries_dictionary.candidates import Candidates
from sixtries_rules.colours import colours


@st.composite
def puzzles(draw):
    """Three letters, so that nearly every word repeats one."""
    length = draw(st.integers(4, 8))
    words = st.text("abñ", min_size=length, max_size=length)
    answers = draw(st.lists(words, unique=True, max_size=40))
    return answers, draw(words), draw(st.lists(words, min_size=1, max_size=3))


@given(puzzles())
def test_the_index_agrees_with_colouring_every_word(puzzle):
    answers, answer, guesses = puzzle
    candidates = Candidates(answers)
    tries = [{"text": guess, "colours": colours(guess, answer)} for guess in guesses]
    assert candidates.fitting(tries) == [
        word for word in answers if all(colours(g, word) == colours(g, answer) for g in guesses)
    ]
    groups = Counter(colours(guesses[0], word) for word in answers)
    assert candidates.left_by(guesses[0]) == sum(size**2 for size in groups.values())
