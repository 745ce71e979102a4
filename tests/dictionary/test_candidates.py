from hypothesis import given
from hypothesis import strategies as st

from sixtries_dictionary.candidates import Candidates
from sixtries_rules.colours import colours

# Three letters, so that nearly every word repeats one.
words = st.text("abc", min_size=5, max_size=5)


@given(st.lists(words, unique=True, min_size=20, max_size=60), words, st.lists(words, max_size=6))
def test_counts_equal_those_of_colouring_every_answer(answers, answer, guesses):
    fitting = {*answers, answer}
    expected = [len(fitting)]
    for guess in guesses:
        fitting = {word for word in fitting if colours(guess, word) == colours(guess, answer)}
        expected.append(len(fitting))
    tries = [{"text": guess, "colours": colours(guess, answer)} for guess in guesses]
    assert Candidates(answers).counts(answer, tries) == expected
