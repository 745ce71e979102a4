"""For a language whose answers are only the words of its `familiar.txt`."""

from tools.words.frequency import zipf
from tools.words.labels import read_labels

# Texts are written for adults, so a word that every child knows can be this rare.
LEAST_ZIPF = 2


def checked_familiar(language: str, spellings: set[str]) -> set[str]:
    """Each must be among the dictionary's `spellings`, accents and all, and be in use."""
    words = set(read_labels(language).familiar)
    problems = {
        "Not spelled so in the dictionary": words - spellings,
        "Too rare": {word for word in words if zipf(word, language) < LEAST_ZIPF},
    }
    if found := [f"{why}: {' '.join(sorted(some))}" for why, some in problems.items() if some]:
        raise SystemExit("\n".join([f"Take these out of {language}/familiar.txt.", *found]))
    return words
