"""The one meaning of a German word that a class is shown."""

import re

from tools.words.de import sources
from tools.words.labels import Labels

LONG, TOO_LONG = 90, 160
# Asides in brackets, and references to other senses such as [1].
_ASIDE = re.compile(r"(?:^| )\([^()]*\)(?!\w)| ?\[[\d, –a-z-]*\]")
# A second sentence, or a footnote that the extract has joined to the last word.
_SEQUEL = re.compile(r"(?<=[a-zß]{5})\. .*|(?<=[a-zß]{2})\.?[A-Z].*")
_MARKUP = re.compile(r"[][{}<>|=_*#→^]|http|&\w+;|''|^\W|[:,]$")


def first_sense(word: str, labels: Labels) -> str | None:
    """Later senses are often rare or rude, so a first one that fails has no stand-in."""
    sense = sources.senses().get(word, [""])[0]
    text = " ".join(_SEQUEL.sub("", _ASIDE.sub("", sense)).split()).rstrip(".")
    if len(text) > LONG:
        text = text.partition(";")[0]
    if len(text) > TOO_LONG or _MARKUP.search(text) or labels.unfit.search(sense):
        return None
    return text


def part_of_speech(word: str) -> str:
    """The extracts do not say, so it is told from the word's forms. Empty for small words."""
    forms, folded = sources.forms(), word.casefold()
    if not word.islower():
        return "Substantiv"
    if not forms.isdisjoint({f"{folded}em", f"{folded}m" if word.endswith("e") else ""}):
        return "Adjektiv"
    if word.endswith("n") and not forms.isdisjoint({f"{folded}d", f"{folded}de"}):
        return "Verb"
    return ""
