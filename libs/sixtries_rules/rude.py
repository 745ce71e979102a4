"""Room codes that must not be read out in class. The list is model-labelled."""

import re
from functools import lru_cache

# Codes have no I, L or O, so words with them are also listed as they read without.
_ENGLISH = """
anus arse ass azz bdsm bitch bj boob btch bugr bum butt chink chnk cnt cock coon crap cuck cum cunt
cvnt damn dck dick dumb dyke fag fap fart fat fck fcuk fgt fk fuc fuk fuq fux fvc fvk gay gook grope
gyp homo hump jap jew jiz jzz kike kkk knt kum kunt kys meth mf muff naz neg nga ngg ngr nig nud
nuts paki pecr pedo pee penis penus perv phuc phuk phuq piss porn prck prn pub puke pus qeer queef
queer rape rtard scat scum secs seks semen sex shag shit sht skank smut spaz sperm spunk stfu suck
suk sux sxy tard teat tit trany turd twat twt vag wank weed whr wnk wtf xxx
"""
_FRENCH = "baise batar bez chatt fdp garce merd nkm nque ntm pd pede pute putn queue teub zeb"
_SPANISH = "caca caga chupa hdp maric mrda paja pene perra puta ptm teta verga"
_GERMAN = "arsch fcker ftze hure kack nsdap nutte schwu wchs wxer"
_PORTUGUESE = "bct bunda cuz fdse fuder krh merda pqp tnc vsf vtnc xana"
# Read as written, not as letters: numbers with a hateful or smutty meaning.
_SIGNS = "88 666 69"
_LOOK_ALIKES = {
    "a": "4",
    "b": "8",
    "e": "3",
    "g": "69",
    "s": "5",
    "t": "7",
    "u": "v",
    "z": "2",
    "i": "y",
    "o": "q",
}
_WORDS = " ".join([_ENGLISH, _FRENCH, _SPANISH, _GERMAN, _PORTUGUESE]).split()


def is_rude_code(code: str, extra: frozenset[str] = frozenset()) -> bool:
    """Whether a listed word, or one of `extra`, shows anywhere in the code."""
    return _pattern(extra).search(code) is not None


@lru_cache(maxsize=4)
def _pattern(extra: frozenset[str]) -> re.Pattern[str]:
    words = [word.casefold() for word in (*_WORDS, *extra) if word]
    spelt = (
        "".join(f"[{re.escape(char)}{_LOOK_ALIKES.get(char, '')}]" for char in word)
        for word in words
    )
    return re.compile("|".join([*spelt, *_SIGNS.split()]), re.IGNORECASE)
