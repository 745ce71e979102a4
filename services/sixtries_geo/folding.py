"""Place names reduced to what matters when they are compared.

The pages fold names too. One table of cases, samples/folding.json in games/geo, tests both.
"""

import unicodedata

import regex

# Letters that Unicode does not take apart into a base and an accent.
_PLAIN = str.maketrans(
    {"ł": "l", "ı": "i", "ø": "o", "æ": "ae", "œ": "oe", "đ": "d", "ð": "d", "þ": "th", "ə": "e"}
    | {"ħ": "h", "+": "&"}
    | dict.fromkeys("'’‘`ʹʺʻʼʽʾʿ")
)
# Accents go, and the vowel points of Hebrew and Arabic. The vowel signs of Hindi or Thai are
# marks too, but they spell the word.
_ACCENTS = regex.compile(r"[\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u064b-\u065f\p{Cf}]")
_WORD = regex.compile(r"[\p{L}\p{M}\p{N}]+|&")
_SAME_WORD = {"st": "saint", "ste": "saint", "sainte": "saint", "sankt": "saint"} | dict.fromkeys(
    ("&", "et", "und", "y", "e"), "and"
)
_ARTICLES = frozenset({"the", "la", "le", "les", "el", "los", "las", "der", "die", "das"})
_LITTLE_WORDS = _ARTICLES | {"of", "de", "du", "des", "del", "do", "da", "dos", "von"}
_ELIDED = regex.compile(r"\b[ld](?:['’ʼ`]|$)|^[ao]s? |\([ao]s?\)|(?<=\b\p{L})\.", regex.IGNORECASE)
_ABBREVIATED = regex.compile(r"(rep)ubli.+|(dem)o[ck]rat.+|(fed)era.+|(is)l(?:ands?)?")


def fold(name: str) -> str:
    """Drops case, accents, punctuation, spaces and a leading article; evens out St and &."""
    words = _words(name)
    if all(len(word) == 1 for word in words):  # initials, such as U.A.E.
        return "".join(words)
    if len(words) > 1 and words[0] in _ARTICLES:
        del words[0]
    return "".join(_SAME_WORD.get(word, word) for word in words)


def telling_words(name: str) -> str:
    """The same for "Korea (the Republic of)", "Korea, Rep." and "Republic of Korea"."""
    words = (_SAME_WORD.get(word, word) for word in _words(_ELIDED.sub("", name)))
    kept = (word for word in words if word not in _LITTLE_WORDS)
    return " ".join(sorted(_abbreviated(word) for word in kept))


def _abbreviated(word: str) -> str:
    return "".join(found.groups("")) if (found := _ABBREVIATED.fullmatch(word)) else word


def _words(name: str) -> list[str]:
    text = _ACCENTS.sub("", unicodedata.normalize("NFKD", name).casefold()).translate(_PLAIN)
    return _WORD.findall(text)
