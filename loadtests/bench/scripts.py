"""What players will guess, settled beforehand: every room is given the same answers."""

from random import Random

from loadtests.words import TRIES, likely_answers

WORDS = 50
ANSWERS = Random(0).sample(likely_answers(), WORDS)
MISS = TRIES + 1
# How often people solve a word on each try.
SOLVED_ON = {2: 5, 3: 22, 4: 33, 5: 24, 6: 11, MISS: 5}
FEWEST_GUESSES = 200

Script = list[tuple[int, str]]


def script(seed: int, long_ends: bool = False) -> Script:
    """The round and text of each guess. With `long_ends`, the first and last word take six."""
    chance = Random(seed)
    guesses: Script = []
    while len(guesses) < FEWEST_GUESSES:
        solved_on = chance.choices(list(SOLVED_ON), list(SOLVED_ON.values()), k=WORDS)
        # A short first word puts the players out of step at once, as in a game under way.
        solved_on[0] = chance.randint(1, 4)
        if long_ends:
            solved_on[0] = solved_on[-1] = TRIES
        guesses = []
        for number, (answer, turn) in enumerate(zip(ANSWERS, solved_on, strict=True)):
            wrong = [word for word in chance.sample(likely_answers(), MISS) if word != answer]
            guesses += [(number, text) for text in [*wrong[: turn - 1], answer][:TRIES]]
    return guesses
