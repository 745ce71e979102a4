"""What a client is sent about tries, and about the games and rounds that are over."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from sixtries_protocol.clues import Clue
from sixtries_protocol.game_settings import BotLevel, GameName, Mode, WordLanguage

Outcome = Literal["solved", "missed", "skipped", "unfinished", "unplayed"]
Ending = Literal["done", "time", "host"]
Direction = Literal["N", "NE", "E", "SE", "S", "SW", "W", "NW"]


class WordTry(TypedDict):
    text: str
    colours: str


class GeoTry(TypedDict):
    place: str
    km: int
    miles: int
    direction: Direction | None
    proximity: int


Try = WordTry | GeoTry


class PuzzleResult(TypedDict):
    outcome: Outcome
    guesses: int


class Standing(TypedDict):
    """In Blitz, `bonus` is the part of `points` that came from being among the first three."""

    player: str
    name: str
    place: int
    points: int
    solved: int
    guesses: int
    puzzles: list[PuzzleResult]
    own_list: NotRequired[bool]
    bonus: NotRequired[int]
    team: NotRequired[int]
    bot: NotRequired[BotLevel]


class TeamStanding(TypedDict):
    """`points` is the mean of its players' points."""

    team: int
    place: int
    points: float
    players: list[str]


class SeriesStanding(TypedDict):
    """A game earns one point and, with a puzzle solved, one more for each player ranked below."""

    player: str
    name: str
    place: int
    points: int
    wins: int
    games: int
    bot: NotRequired[BotLevel]


class Results(TypedDict):
    """`ended` is left out for a game that the first release finished, which did not store it,
    and for an open game that is still running. `spellings` is left out only during an upgrade,
    by an instance of the first release.
    """

    answers: list[str]
    standings: list[Standing]
    series: list[SeriesStanding]
    ended: NotRequired[Ending]
    spellings: NotRequired[list[str]]
    teams: NotRequired[list[TeamStanding]]


class ReviewedBoard(TypedDict):
    """`possible` counts the answers that fitted before each try and after the last: words only.

    For each try, `remaining` names up to 10 that fitted after it, and `better` is a guess that
    would have left clearly fewer on average. Both are folded; `spellings` has those that differ.
    """

    player: str
    name: str
    outcome: Outcome
    tries: list[Try]
    possible: list[int] | None
    remaining: list[list[str]] | None
    better: list[str | None] | None
    spellings: dict[str, str]
    bot: NotRequired[BotLevel]


class Meaning(TypedDict):
    part_of_speech: str
    text: str


class Review(TypedDict):
    """One puzzle of a finished game. `rude` lists the guesses that a projector leaves out.

    Whichever `clue` was played, a place has its `shape`, and in `clues` its flag and capital.
    """

    match: int
    game: GameName
    round: int
    answer: str
    spelling: str
    language: WordLanguage
    meanings: list[Meaning]
    hint: str | None
    shape: str | None
    boards: list[ReviewedBoard]
    clue: NotRequired[Clue | None]
    clues: NotRequired[list[Clue]]
    rude: NotRequired[list[str]]


class Thumbnail(TypedDict):
    """What a puzzle showed, as in its review."""

    shape: str | None
    clue: Clue | None


class Thumbnails(TypedDict):
    thumbnails: list[Thumbnail]


class PastGame(TypedDict):
    """`ended_at` is null for a game that the first release finished.

    `language` is that of its words, unless they were English. A game that stayed open has `days`
    and `per_day`, and `challenge` and `catch_up` if the room had them.
    """

    match: int
    game: GameName
    mode: Mode
    ended_at: int | None
    players: int
    language: NotRequired[WordLanguage]
    days: NotRequired[int]
    per_day: NotRequired[int]
    challenge: NotRequired[bool]
    catch_up: NotRequired[bool]


class PastGames(TypedDict):
    games: list[PastGame]


class Confusion(TypedDict):
    guess: str
    count: int


class PuzzleReport(TypedDict):
    """`played` counts those who guessed or skipped, and `mean_tries` is over solves."""

    round: int
    answer: str
    spelling: str
    hint: str | None
    played: int
    solved: int
    mean_tries: float | None
    confused_with: list[Confusion]


class Report(TypedDict):
    puzzles: list[PuzzleReport]
