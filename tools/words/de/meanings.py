"""The one meaning of a German word that a class is shown."""

import re

from tools.words.de import sources
from tools.words.labels import Labels

LONG, TOO_LONG = 90, 160
# These have forms that make them look like a verb or an adjective.
SMALL_WORDS = {"acht", "alle", "dein", "erst", "kein", "leider", "längst", "mein", "meist", "sein"}
SMALL_WORDS |= {"sieben", "unser", "unter", "weiter", "wohl", "während"}
# Asides in brackets, and references to other senses such as [1].
_ASIDE = re.compile(r"(?:^| )\([^()]*\)(?!\w)| ?\[[\d, –a-z-]*\]")
# A second sentence, or a footnote that the extract has joined to the last word.
_SEQUEL = re.compile(r"(?<=[a-zß]{5})\. .*|(?<=[a-zß]{2})\.?[A-Z].*")
# A note on usage or subject: "kein Plural: ", "Anatomie: ".
_LABEL = re.compile(r"^(?:[^:;]{1,50}: )+")
_MARKUP = re.compile(r"[][{}<>|=_*#→^]|http|&\w+;|''|^\W|[:,]$")


def first_sense(word: str, labels: Labels) -> str | None:
    """Later senses are often rare or rude, so a first one that fails has no stand-in."""
    sense = sources.senses().get(word, [""])[0]
    text = " ".join(_SEQUEL.sub("", _ASIDE.sub("", sense)).split()).rstrip(".")
    text = _LABEL.sub("", text)
    if len(text) > LONG:
        text = text.partition(";")[0]
    if len(text) > TOO_LONG or _MARKUP.search(text) or labels.unfit.search(sense):
        return None
    return text


def part_of_speech(word: str) -> str:
    """The extracts do not say, so it is told from the word's forms. Empty for all other words."""
    if not word.islower():
        return "Substantiv"
    if word in SMALL_WORDS:
        return ""
    if word.endswith(("en", "ln", "rn")) and f"{word}d" in sources.pronounced():
        return "Verb"
    # Adjectives take this ending: gutem, leisem, dunklem.
    endings = {word.removesuffix("e") + "em", re.sub("e([lr])$", r"\1em", word)} - {word}
    return "Adjektiv" if endings & sources.pronounced() else ""
