"""How well computer players guess: `python -m loadtests.rivals`. Every run gives the same table."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import get_args

from loadtests.table import table
from sixtries_dictionary.chooser import Chooser as WordChooser
from sixtries_dictionary.words import Library
from sixtries_geo.atlas import Atlas
from sixtries_geo.chooser import Chooser as PlaceChooser
from sixtries_geo.room_calls import RoomCalls
from sixtries_protocol.game_settings import BotLevel, GameSettings
from sixtries_protocol.geo import PlaceRequest
from sixtries_rules.bot_plans import Chooser, Wanted, play_boards
from sixtries_rules.games import Game
from sixtries_rules.geo_game import GeoGame
from sixtries_rules.lexicon import LEXICONS
from sixtries_rules.turns import TRIES
from sixtries_rules.word_game import Dictionary, WordGame

PUZZLES = 500
LEVELS: tuple[BotLevel, ...] = get_args(BotLevel)


@dataclass(frozen=True)
class Strength:
    """`tries` is the mean, with a miss counted as seven. `missed` is a share."""

    tries: float
    missed: float


@dataclass(frozen=True)
class Course:
    """Puzzles, with the referee and the chooser that a room would have for them."""

    answers: Sequence[str]
    settings: GameSettings
    game: Game
    choose: Chooser

    async def boards(self, level: BotLevel, seed: str = "") -> list[list[str]]:
        wanted = [Wanted("p1", level, round, answer) for round, answer in enumerate(self.answers)]
        return await play_boards(wanted, self.settings, self.game, self.choose, seed)

    async def strength(self, level: BotLevel) -> Strength:
        played = zip(await self.boards(level), self.answers, strict=True)
        used = [len(board) if answer in board else TRIES + 1 for board, answer in played]
        return Strength(sum(used) / len(used), used.count(TRIES + 1) / len(used))


def words(settings: GameSettings, answers: int | Sequence[str] = PUZZLES) -> Course:
    """Takes the answers, all of one length, or how many of five letters to draw."""
    library, language = Library(), settings.language
    if isinstance(answers, int):
        answers = Random(0).sample(library.words(language, 5).answers, answers)
    letters, lexicon = len(answers[0]), LEXICONS[language]
    lists = {f"{language} {letters}": library.words(language, letters).guesses}
    dictionary = Dictionary(lexicon, lists if settings.dictionary else {})
    game = WordGame(dictionary, answers, settings.hard, lexicon)
    return Course(answers, settings, game, WordChooser(library).choose)


async def places(count: int = PUZZLES) -> Course:
    """Every place that has an outline, in turn."""
    atlas = Atlas()
    order = Random(0).sample(atlas.drawable, len(atlas.drawable))
    answers, calls = [order[at % len(order)] for at in range(count)], RoomCalls(atlas)
    game = GeoGame({code: await calls.puzzle(PlaceRequest(code=code)) for code in answers})
    return Course(answers, GameSettings("geo"), game, PlaceChooser(atlas).choose)


async def main() -> None:
    english = Library().words("en", 5)
    rare = Random(0).sample(sorted({*english.guesses} - {*english.answers}), PUZZLES)
    courses = {
        **{f"Words, {code}": words(GameSettings(language=code)) for code in LEXICONS},
        "Words, en, hard mode": words(GameSettings(hard=True)),
        "Words, en, own list of rare words": words(GameSettings(custom=True), rare),
        "Places": await places(),
    }
    rows = []
    for name, course in courses.items():
        found = [await course.strength(level) for level in LEVELS]
        rows.append([name, *(f"{each.tries:.2f}, {each.missed:.0%}" for each in found)])
    print(f"Over {PUZZLES} puzzles: mean tries with a miss as {TRIES + 1}, and the share missed")
    print(table(["Puzzles", *LEVELS], rows))


if __name__ == "__main__":
    asyncio.run(main())
