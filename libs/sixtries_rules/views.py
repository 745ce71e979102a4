"""The one exit for secrets: all that anybody learns of a running game is made here."""

from sixtries_protocol.client_out import HistoryEntry, Me, RoomPreview, RoomView
from sixtries_protocol.scoring import MemberTotals
from sixtries_rules.games import Supplies
from sixtries_rules.progress import is_done, progress_of, round_of
from sixtries_rules.state import Header, Member, Progress, Room


def room_view(header: Header) -> RoomView:
    """For every member."""
    return {
        "code": header.code,
        "phase": header.phase,
        "match": header.match,
        "host": header.host,
        "locked": header.locked,
        "grids": header.grids,
        "settings": header.settings,
        "round": header.round if header.settings.mode == "blitz" else None,
        "ends_at": header.ends_at,
        "results": None,
    }


def rival_view(header: Header, member: Member) -> MemberTotals:
    """For every member, by way of scoring: counts and colours, never a guess."""
    progress = progress_of(header, member)
    return MemberTotals(
        member.id,
        member.name,
        member.connected,
        member.playing,
        own_list=member.playing and member.id == header.list_author,
        round=round_of(header, progress),
        done=member.playing and is_done(header, progress),
        latest=progress.grid[-1] if progress.grid else None,
        grid=progress.grid if header.grids else (),
        tally=progress.tally,
    )


def own_view(header: Header, member: Member, supplies: Supplies) -> Me:
    """For this member alone."""
    progress = progress_of(header, member)
    current, closed = round_of(header, progress), len(progress.boards)
    is_open = header.phase == "playing" and member.playing and not is_done(header, progress)
    return {
        "player": member.id,
        "round": current,
        "open": is_open,
        "tries": list(progress.previous if closed > current else progress.tries),
        "previous": {"round": closed - 1, "tries": list(progress.previous)} if closed else None,
        "shape": supplies.game(header).shape(header.answers[current]) if is_open else None,
        "history": _history(header, progress),
    }


def guest_view(room: Room) -> RoomPreview:
    """For anybody who has the code."""
    header = room.header
    return {
        "code": header.code,
        "phase": header.phase,
        "game": header.settings.game,
        "mode": header.settings.mode,
        "names": header.settings.names,
        "locked": header.locked,
        "players": len(room.players),
    }


def _history(header: Header, progress: Progress) -> list[HistoryEntry]:
    shown = _answers_shown(header, progress)
    answers = header.answers[:shown] + (None,) * (len(progress.boards) - shown)
    return [
        {"outcome": outcome, "guesses": used, "answer": answer}
        for (outcome, used, _), answer in zip(progress.boards, answers, strict=True)
    ]


def _answers_shown(header: Header, progress: Progress) -> int:
    closed = len(progress.boards)
    if header.phase == "finished":
        return closed
    if header.settings.reveal == "end":
        return 0
    others_still_on_it = header.settings.mode == "blitz" and header.phase == "playing"
    if others_still_on_it and closed > header.round and progress.boards[-1].outcome != "solved":
        return closed - 1
    return closed
