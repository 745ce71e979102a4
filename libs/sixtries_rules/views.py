"""What each reader may see of a game, running or past. Answers leave a room only through here."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from sixtries_protocol.client_out import (
    HistoryEntry,
    Me,
    PastGame,
    PuzzleReport,
    RoomPreview,
    RoomView,
    SeatSummary,
)
from sixtries_protocol.errors import Refusal
from sixtries_protocol.game_settings import GameSettings
from sixtries_protocol.room_in import PlayedBoard, PlayedPuzzle
from sixtries_protocol.scoring import GameRecord, GameTotals, MemberTotals
from sixtries_rules.games import Supplies, rules_of
from sixtries_rules.pacing import pacing_of
from sixtries_rules.phases import finish
from sixtries_rules.progress import (
    awaits_unlock,
    every_board,
    is_done,
    is_out,
    progress_of,
    round_of,
)
from sixtries_rules.ranking import points
from sixtries_rules.report import puzzle_report
from sixtries_rules.state import FinishedGame, Header, Member, Progress, Room


def room_view(header: Header) -> RoomView:
    """For every member."""
    view: RoomView = {
        "code": header.code,
        "phase": header.phase,
        "match": header.match,
        "host": header.host,
        "locked": header.locked,
        "grids": header.grids,
        "settings": header.settings,
        "round": pacing_of(header).shared_round(header),
        "ends_at": header.ends_at,
        "results": None,
    }
    if header.handover:
        view["handover"] = header.handover
    if header.unlocked is not None:
        view["unlocked"] = header.unlocked
    if header.opens_at is not None:
        view["opens_at"] = header.opens_at
    if header.challenger:
        view["challenge"] = True
    if header.catch_up:
        view["catch_up"] = True
    return view


def rival_view(header: Header, member: Member) -> MemberTotals:
    """For every member, by way of scoring: counts and colours, never a guess."""
    progress, first = progress_of(header, member), header.first_solvers
    carried = member.carried and header.challenger is not None
    return MemberTotals(
        member.id,
        member.name,
        member.connected or member.bot is not None,
        member.playing,
        own_list=member.playing and member.id == header.list_author,
        round=round_of(header, progress),
        done=member.playing and is_done(header, progress),
        latest=progress.grid[-1] if progress.grid else None,
        grid=progress.grid if header.grids else (),
        tally=progress.tally,
        out=is_out(header, progress),
        finish=first.index(member.id) + 1 if member.id in first else 0,
        projector=member.projector,
        team=member.team,
        carried=carried,
        undone=_undone(progress) if carried else 0,
        moved=member.seat_pass is not None and member.seat_pass.used,
        bot=member.bot,
    )


def _undone(progress: Progress) -> int:
    return sum(board.outcome in ("unfinished", "unplayed") for board in progress.boards)


def own_view(header: Header, member: Member, supplies: Supplies) -> Me:
    """For this member alone."""
    progress = progress_of(header, member)
    current, closed = round_of(header, progress), len(progress.boards)
    in_play = header.phase == "playing" and member.playing and not is_done(header, progress)
    is_open = in_play and not awaits_unlock(header, progress)
    answer = header.answers[current] if is_open else None
    me: Me = {
        "player": member.id,
        "round": current,
        "open": is_open,
        "tries": list(progress.previous if closed > current else progress.tries),
        "previous": {"round": closed - 1, "tries": list(progress.previous)} if closed else None,
        "shape": supplies.game(header).shape(answer) if answer else None,
        "history": _history(header, progress),
        "letters": rules_of(header.settings.game).letters_in(answer) if answer else None,
        "hint": header.hints[current] if is_open and header.hints else None,
    }
    if in_play and not is_open and header.opens_at is not None:
        me["opens_at"] = header.opens_at
    return me


def guest_view(room: Room) -> RoomPreview:
    """For anybody who has the code."""
    header = room.header
    preview: RoomPreview = {
        "code": header.code,
        "phase": header.phase,
        "game": header.settings.game,
        "mode": header.settings.mode,
        "names": header.settings.names,
        "locked": header.locked,
        "players": len(room.players),
        "language": header.settings.language,
        "letters": header.settings.letters,
    }
    if header.settings.hard:
        preview["hard"] = True
    if header.settings.days:
        preview["days"], preview["per_day"] = header.settings.days, header.settings.per_day
        preview["ends_at"] = header.ends_at
    if header.settings.puzzles < header.settings.days * header.settings.per_day:
        preview["puzzles"] = header.settings.puzzles
    if header.challenger:
        preview["challenger"] = header.challenger
        if carried := [each.progress.tally for each in room.everyone if each.carried]:
            preview["to_beat"] = max(points(header.settings.mode, tally) for tally in carried)
    if header.catch_up:
        preview["catch_up"] = True
    if header.source_ended_at is not None:
        # Not the old room's code, which would lead a guest to the answers.
        preview["source_ended_at"] = header.source_ended_at
    return preview


def seat_view(room: Room, member: Member) -> SeatSummary:
    """For this member, while they are elsewhere."""
    header, host = room.header, room.members.get(room.header.host or "")
    more_to_come = member.playing and not is_done(header, progress_of(header, member))
    return {
        "room": guest_view(room),
        "host": host.name if host else None,
        "playing": member.playing,
        "to_play": _left_to_play(header, member),
        "opens_at": header.opens_at if more_to_come else None,
        "up_to_date": sum(not _left_to_play(header, player) for player in room.players),
    }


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
    _check_may_read(header, member, game)
    return results_view(game, earlier)


def puzzle_view(header: Header, member: Member, game: FinishedGame, round: int) -> PlayedPuzzle:
    """Everybody's guesses at one puzzle of a finished game."""
    _check_may_read(header, member, game)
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
        hint=game.hints[round] if game.hints else None,
    )


def report_view(header: Header, member: Member, game: FinishedGame) -> list[PuzzleReport]:
    _check_may_read(header, member, game)
    everybody = [every_board(game, each.player) for each in game.totals.finishers if not each.bot]
    return [
        puzzle_report(game, round, [boards[round] for boards in everybody])
        for round in range(len(game.answers))
    ]


def challenge_view(header: Header, member: Member, game: FinishedGame) -> FinishedGame:
    """What a challenge is made from. Its caller will see every answer."""
    _check_may_read(header, member, game)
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


def _as_if_ended(room: Room) -> FinishedGame:
    game = finish(room).just_finished
    assert game
    return replace(game, ended=None)


def _left_to_play(header: Header, member: Member) -> int:
    progress = progress_of(header, member)
    if header.phase != "playing" or not member.playing or is_done(header, progress):
        return 0
    return (header.unlocked or header.settings.length) - len(progress.boards)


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


def _check_may_read(header: Header, member: Member, game: FinishedGame) -> None:
    if not _may_read(header, member, game):
        message = "That game was played before you joined. Only the host can show it."
        raise Refusal("wrong_phase", message, reason="before_joining")


def _history(header: Header, progress: Progress) -> list[HistoryEntry]:
    shown = _answers_shown(header, progress)
    hidden = (None,) * (len(progress.boards) - shown)
    answers = header.answers[:shown] + hidden
    spellings = header.spellings[:shown] + hidden if header.spellings else answers
    return [
        {"outcome": outcome, "guesses": used, "answer": answer, "spelling": spelling}
        for (outcome, used, _), answer, spelling in zip(
            progress.boards, answers, spellings, strict=True
        )
    ]


def _answers_shown(header: Header, progress: Progress) -> int:
    closed = len(progress.boards)
    if header.phase == "finished":
        return closed
    if header.settings.reveal == "end":
        return 0
    together = pacing_of(header).shared_round(header) is not None
    others_still_on_it = together and header.phase == "playing"
    if others_still_on_it and closed > header.round and progress.boards[-1].outcome != "solved":
        return closed - 1
    return closed
