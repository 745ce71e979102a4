"""A computer player's next word, chosen from its board's colours alone."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from functools import cache
from heapq import nlargest
from itertools import islice
from random import Random
from typing import cast

from sixtries_dictionary.candidates import Candidates
from sixtries_dictionary.fitting import UNKNOWN, Knowledge, WordIndex
from sixtries_dictionary.words import Library, Words
from sixtries_protocol.bots import ChoiceRequest, Choices, Sight
from sixtries_protocol.client_out import WordTry
from sixtries_protocol.game_settings import BotLevel, GameSettings
from sixtries_rules.rude import is_rude_code

# How often a level forgets the grey letters, and where the yellow ones have been.
CARELESS: dict[BotLevel, float] = {"easy": 0.56, "medium": 0.18, "hard": 0}
# `hard` begins with one of this many good words, so its colours give rivals little away.
OPENERS = 40
# Later it compares this many words that fit, by how they divide a sample of all that do.
COMPARED, SAMPLE = 16, 48
# Where no word is known, this many guesses are weighed, or this many spellings tried.
PROBES, SPELLINGS = 200, 20


class Chooser:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._familiar = cache(lambda words: Candidates(words.answers))
        self._rare = cache(lambda words: WordIndex(words.guesses.lines, words.length))
        self._openers = cache(lambda words: _openers(self._familiar(words)))
        self._by_frequency = cache(lambda words: _by_frequency(library, words))

    async def choose(self, request: ChoiceRequest) -> Choices:
        guesses = []
        for sight in request.sights:
            await asyncio.sleep(0)  # other calls get their turn
            guesses.append(self.guess(request.settings, sight))
        return Choices(guesses=guesses)

    def guess(self, settings: GameSettings, sight: Sight) -> str | None:
        words = self._library.words(settings.language, sight.letters or 0)
        tries = cast(list[WordTry], sight.tries)
        chance = Random(f"{sight.seed} {len(tries)}")
        if sight.level == "hard" and not tries and words.answers:
            return chance.choice(self._openers(words))

        known = Knowledge(words.lexicon.alphabet, words.length, tries)
        fitting = self._familiar(words).fitting(tries) if words.answers else []
        # A host's own list may have a rare word, or one that no dictionary has.
        if not fitting:
            rare = _some(chance, [*known.search(self._rare(words))], SAMPLE)
            fitting = [word for word in rare if _is_polite(word, words)]
        if not fitting:
            return self._unlisted(settings, words, known, tries, chance)
        if chance.random() < CARELESS[sight.level]:
            return chance.choice(self._half_fitting(words, tries) or fitting)
        return _best_of(fitting, chance) if sight.level == "hard" else chance.choice(fitting)

    def _half_fitting(self, words: Words, tries: Sequence[WordTry]) -> list[str]:
        """New words with the letters that have been found, which is all that hard mode asks."""
        tried = {attempt["text"] for attempt in tries}
        allowed = self._familiar(words).allowed_in_hard_mode(tries) if words.answers else []
        return [word for word in allowed if word not in tried]

    def _unlisted(
        self,
        settings: GameSettings,
        words: Words,
        known: Knowledge,
        tries: Sequence[WordTry],
        chance: Random,
    ) -> str | None:
        """Where a guess must be a word, it spells one out only when no other spelling fits."""
        ways = [*islice(known.arrangements(chance), 2)]
        if len(ways) == 1 and UNKNOWN not in ways[0] and ways[0] not in words.rude:
            return ways[0]
        if not (settings.dictionary and words.guesses):
            letters = self._by_frequency(words)
            spelled = (known.filled(way, _jumbled(letters, chance)) for way in ways * SPELLINGS)
            return next((word for word in spelled if _is_polite(word, words)), None)

        seen = {tile for attempt in tries for tile in enumerate(attempt["text"])}
        untried = set(words.lexicon.alphabet) - {letter for _, letter in seen}

        def tells(word: str) -> int:
            moved = sum(tile[1] in known.found and tile not in seen for tile in enumerate(word))
            return moved + len(untried.intersection(word))

        allowed = self._half_fitting(words, tries) if settings.hard else words.answers
        probe = max(_some(chance, allowed, PROBES), key=tells, default=None)
        return probe if probe and tells(probe) else None


def _openers(familiar: Candidates) -> list[str]:
    size = len(familiar.words)
    counts = familiar.trait_counts().items()
    halving = {trait: 16_000 * count * (size - count) // size**2 for trait, count in counts}
    return nlargest(OPENERS, familiar.words, key=familiar.scores(halving).__getitem__)


def _best_of(fitting: list[str], chance: Random) -> str:
    sample = _some(chance, fitting, SAMPLE)
    return min(sample[:COMPARED], key=Candidates(sample).left_by)


def _by_frequency(library: Library, words: Words) -> list[str]:
    counts = Counter("".join(library.words(words.lexicon.language, 6).answers))
    return sorted(words.lexicon.alphabet, key=lambda letter: -counts[letter])


def _jumbled(letters: list[str], chance: Random) -> list[str]:
    """Only a little, but enough that computer players do not all begin alike."""
    return sorted(letters, key=lambda letter: letters.index(letter) + chance.uniform(0, 8))


def _is_polite(word: str, words: Words) -> bool:
    """The guess lists have rude words, and a review shows every board."""
    return word not in words.rude and not is_rude_code(word, words.blocked)


def _some(chance: Random, words: Sequence[str], most: int) -> list[str]:
    return chance.sample(words, min(most, len(words)))
