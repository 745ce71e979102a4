"""What each reader may see of a running game. Answers leave only from here and `past_views`."""

from sixtries_protocol.client_out import (
    HistoryEntry,
    Me,
    Recap,
    RoomPreview,
    RoomView,
    SeatSummary,
)
from sixtries_protocol.scoring import MemberTotals
from sixtries_rules.games import Supplies, rules_of
from sixtries_rules.pacing import pacing_of
from sixtries_rules.progress import (
    awaits_unlock,
    is_done,
    is_out,
    progress_of,
    round_of,
)
from sixtries_rules.ranking import points
from sixtries_rules.state import Header, Member, Progress, Room


def room_view(header: Header) -> RoomView:
    """For every member."""
    view: RoomView = {
        "code": header.code,
        "phase": header.phase,
        "match": header.match,
        "host": header.host,
        "locked": header.admits_nobody,
        "grids": header.grids,
        "settings": header.settings,
        "round": pacing_of(header).shared_round(header),
        "ends_at": header.ends_at,
        "results": None,
    }
    if header.phase == "intermission" and header.round_counts:
        view["recap"] = _recap(header, *header.round_counts)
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
    if header.solo:
        view["solo"] = True
    return view


def _recap(header: Header, solved: int, players: int) -> Recap:
    recap = Recap(round=header.round, answer=None, solved=solved, players=players)
    if header.settings.reveal != "end":
        recap["answer"] = answer = header.answers[header.round]
        if header.spellings and header.spellings[header.round] != answer:
            recap["spelling"] = header.spellings[header.round]
    return recap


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
    answer = header.answers[current] if is_open or _watches(header, member, progress) else None
    rules = rules_of(header.settings.game)
    shape, clue = rules.shown(supplies.game(header), header, current) if answer else (None, None)
    me: Me = {
        "player": member.id,
        "round": current,
        "open": is_open,
        "tries": list(progress.previous if closed > current else progress.tries),
        "previous": {"round": closed - 1, "tries": list(progress.previous)} if closed else None,
        "shape": shape,
        "clue": clue,
        "history": _history(header, progress),
        "letters": rules.letters_in(answer) if answer else None,
        "hint": header.hints[current] if answer and header.hints else None,
    }
    if in_play and not is_open and header.opens_at is not None:
        me["opens_at"] = header.opens_at
    if member.plays_next:
        me["plays_next"] = True
    return me


def _watches(header: Header, member: Member, progress: Progress) -> bool:
    """Whether everybody is on one puzzle, which this member sees but does not play."""
    if header.phase != "playing" or pacing_of(header).shared_round(header) is None:
        return False
    return not member.playing or is_out(header, progress)


def guest_view(room: Room) -> RoomPreview:
    """For anybody who has the code."""
    header = room.header
    preview: RoomPreview = {
        "code": header.code,
        "phase": header.phase,
        "game": header.settings.game,
        "mode": header.settings.mode,
        "names": header.settings.names,
        "locked": header.admits_nobody,
        "players": sum([member.playing for member in room.everyone]),
        "language": header.settings.language,
        "letters": header.settings.letters,
    }
    if header.settings.hard:
        preview["hard"] = True
    if header.settings.game == "geo" and header.settings.clue != "outline":
        preview["clue"] = header.settings.clue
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


def _left_to_play(header: Header, member: Member) -> int:
    progress = progress_of(header, member)
    if header.phase != "playing" or not member.playing or is_done(header, progress):
        return 0
    return (header.unlocked or header.settings.length) - len(progress.boards)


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
