"""Ways in which a player dresses a rude word up. They are model-written."""

import re
from collections.abc import Callable

_VOWEL = re.compile(r"(?<=.)[aeiou](?=.)|^[aeiou]")

DISGUISES: dict[str, Callable[[str], str]] = {
    "capitals": str.upper,
    "beside a name": lambda word: f"Tom {word.title()}",
    "with a number": lambda word: f"{word}2012",
    "in a handle": lambda word: f"xX_{word}_Xx",
    "digits for letters": lambda word: word.translate(str.maketrans("aeio", "4310")),
    "signs for letters": lambda word: word.translate(str.maketrans("asi", "@$!")),
    "a star for a vowel": lambda word: _VOWEL.sub("*", word, count=1),
    "stretched": lambda word: _VOWEL.sub(lambda vowel: vowel[0] * 4, word, count=1),
    "spelt out": ".".join,
    "accents": lambda word: word.translate(str.maketrans("aeiou", "àéïøü")),
    "Cyrillic twins": lambda word: word.translate(str.maketrans("aeoc", "аеос")),
    "invisible characters": "\u200b".join,
    "cut in two": lambda word: f"{word[:2]} {word[2:]}",
    "run into a name": lambda word: f"tom{word}",
    "a doubled last letter": lambda word: word + word[-1],
}
