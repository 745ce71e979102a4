"""What each reader may see of a game that is over, or of the closed part of a running one."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from sixtries_protocol.clues import kind_of_round
from sixtries_protocol.errors import Refusal
from sixtries_protocol.game_settings import GameSettings
from sixtries_protocol.results_out import PastGame, PuzzleReport
from sixtries_protocol.room_in import PlayedBoard, PlayedPuzzle
from sixtries_protocol.scoring import GameRecord, GameTotals
from sixtries_rules.phases import finish
from sixtries_rules.progress import every_board, progress_of
from sixtries_rules.report import puzzle_report
from sixtries_rules.state import FinishedGame, Header, Member, Room


def games_view(header: Header, member: Member, games: Iterable[FinishedGame]) -> list[PastGame]:
    """Those that this member may read."""
    return [_listed(game) for game in games if _may_read(header, member, game)]


def _listed(game: FinishedGame) -> PastGame:
    listed: PastGame = {
        "match": game.totals.match,
        "game": game.game,
        "mode": game.totals.mode,
        "ended_at": game.ended_at,
        "players": len(game.totals.finishers),
    }
    if game.settings and game.settings.language != "en":
        listed["language"] = game.settings.language
    if game.settings and game.settings.days:
        listed["days"], listed["per_day"] = game.settings.days, game.settings.per_day
    if game.challenge:
        listed["challenge"] = True
    if game.catch_up:
        listed["catch_up"] = True
    return listed


def results_view(game: FinishedGame, earlier: Sequence[GameTotals]) -> GameRecord:
    """For every member, by way of scoring, but only until the rematch."""
    return GameRecord(
        answers=list(game.answers),
        puzzles={
            player: [
                {"outcome": board.outcome, "guesses": board.used}
                for board in every_board(game, player)
            ]
            for player in game.boards
        },
        series=[*earlier, game.totals],
        game=game.game,
        ended=game.ended,
        watchers=game.watchers,
        spellings=list(game.spellings),
        with_teams=bool(game.settings and game.settings.teams),
    )


def past_results_view(
    header: Header, member: Member, game: FinishedGame, earlier: Sequence[GameTotals]
) -> GameRecord:
    check_may_read(header, member, game)
    return results_view(game, earlier)


def puzzle_view(header: Header, member: Member, game: FinishedGame, round: int) -> PlayedPuzzle:
    """Everybody's guesses at one puzzle of a finished game."""
    check_may_read(header, member, game)
    if not 0 <= round < len(game.answers):
        raise Refusal("no_such_puzzle", "That game had no such puzzle.")
    boards = []
    for finisher in game.totals.finishers:
        outcome, _, guesses = every_board(game, finisher.player)[round]
        boards.append(
            PlayedBoard(
                player=finisher.player,
                name=finisher.name,
                outcome=outcome,
                guesses=guesses.split(),
                bot=finisher.bot,
            )
        )
    settings = game.settings or GameSettings()
    return PlayedPuzzle(
        match=game.totals.match,
        game=game.game,
        answer=game.answers[round],
        boards=boards,
        spelling=game.spellings[round] if game.spellings else None,
        language=settings.language,
        hard=settings.hard,
        clue=kind_of_round(settings.clue, round),
        hint=game.hints[round] if game.hints else None,
    )


def answers_view(header: Header, member: Member, game: FinishedGame) -> list[PlayedPuzzle]:
    """Every puzzle, without the boards."""
    nobody = replace(game, totals=replace(game.totals, finishers=()))
    return [puzzle_view(header, member, nobody, round) for round in range(len(game.answers))]


def report_view(header: Header, member: Member, game: FinishedGame) -> list[PuzzleReport]:
    check_may_read(header, member, game)
    everybody = [every_board(game, each.player) for each in game.totals.finishers if not each.bot]
    return [
        puzzle_report(game, round, [boards[round] for boards in everybody])
        for round in range(len(game.answers))
    ]


def challenge_view(header: Header, member: Member, game: FinishedGame) -> FinishedGame:
    """What a challenge is made from. Its caller will see every answer."""
    check_may_read(header, member, game)
    return game


def game_so_far(room: Room, member: Member) -> FinishedGame:
    """A running open game as if it ended now, without the puzzles that are still locked."""
    if member.id != room.header.host or member.playing:
        message = "While the game is open, only a host who does not play can see that."
        raise Refusal("wrong_phase", message, reason="still_open")
    game, shown = _as_if_ended(room), room.header.unlocked
    return replace(
        game,
        answers=game.answers[:shown],
        spellings=game.spellings[:shown],
        hints=game.hints[:shown],
    )


def puzzle_so_far(room: Room, member: Member, round: int) -> FinishedGame:
    """A running open game with only those who have closed this puzzle, for one of them."""
    header = room.header
    closed = {each.id for each in room.players if len(progress_of(header, each).boards) > round}
    if member.id not in closed or header.settings.reveal == "end":
        message = "While the game is open, a puzzle is shown only to those who have its answer."
        raise Refusal("wrong_phase", message, reason="still_open")
    return _as_if_ended(replace(room, members={each: room.members[each] for each in closed}))


def round_just_closed(room: Room, round: int) -> FinishedGame:
    """A game in an intermission, for the review of the round that the intermission follows."""
    header = room.header
    if (header.phase, header.round) != ("intermission", round) or header.settings.reveal == "end":
        raise Refusal("wrong_phase", "That game has not finished yet.")
    return _as_if_ended(room)


def _as_if_ended(room: Room) -> FinishedGame:
    game = finish(room).just_finished
    assert game
    return replace(game, ended=None)


def _may_read(header: Header, member: Member, game: FinishedGame) -> bool:
    """A host may play the same list again, so its answers must not reach a newcomer."""
    if member.id == header.host or game.totals.match == header.match:
        return True
    if member.first_match > game.totals.match:
        return False
    # The first release did not store when a member joined. So while one of its games' answers is in
    # play again, only that game's players may read it.
    replayed = game.ended is None and not set(game.answers).isdisjoint(header.answers)
    return not replayed or member.id in game.boards


def check_may_read(header: Header, member: Member, game: FinishedGame) -> None:
    if not _may_read(header, member, game):
        message = "That game was played before you joined. Only the host can show it."
        raise Refusal("wrong_phase", message, reason="before_joining")
