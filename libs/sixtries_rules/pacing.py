"""How players move through a game's puzzles: each at their own pace, or all together."""

from typing import Protocol

from msgspec.structs import replace

from sixtries_modes import MODES
from sixtries_protocol.client_out import Outcome
from sixtries_protocol.game_settings import GameSettings
from sixtries_rules.state import Board, Header, Progress


class Pacing(Protocol):
    def seconds(self, settings: GameSettings) -> int:
        """How long the clock runs once play opens."""

    def shared_round(self, header: Header) -> int | None:
        """The puzzle that everybody is on, if there is one."""

    def has_next_round(self, header: Header) -> bool: ...

    def caught_up(self, header: Header, progress: Progress) -> Progress:
        """Closes the boards that the clock or the host has ended since the record was written."""

    def has_played_all(self, header: Header, progress: Progress) -> bool:
        """Whether the player has closed every puzzle that has opened for them."""


class OwnPace:
    def seconds(self, settings: GameSettings) -> int:
        return settings.minutes * 60

    def shared_round(self, header: Header) -> None:
        return None

    def has_next_round(self, header: Header) -> bool:
        return False

    def caught_up(self, header: Header, progress: Progress) -> Progress:
        out_of_time = header.phase == "finished" and progress.tries
        return close_board(progress, "unfinished") if out_of_time else progress

    def has_played_all(self, header: Header, progress: Progress) -> bool:
        return len(progress.boards) >= header.settings.puzzles


class Together:
    def seconds(self, settings: GameSettings) -> int:
        return settings.seconds

    def shared_round(self, header: Header) -> int:
        return header.round

    def has_next_round(self, header: Header) -> bool:
        return header.round + 1 < header.settings.rounds

    def caught_up(self, header: Header, progress: Progress) -> Progress:
        tally = progress.tally
        if tally.round_solved_in and not tally.knocked_out and len(progress.boards) <= header.round:
            progress = replace(progress, tally=replace(tally, round_solved_in=0))  # an earlier one
        rounds_over = header.round + (header.phase in ("intermission", "finished"))
        while len(progress.boards) < rounds_over:
            progress = close_board(progress, "unfinished" if progress.tries else "unplayed")
        on_this_round = progress.previous if len(progress.boards) > header.round else progress.tries
        return replace(progress, grid=()) if progress.grid and not on_this_round else progress

    def has_played_all(self, header: Header, progress: Progress) -> bool:
        return len(progress.boards) > header.round


_PACINGS: dict[str, Pacing] = {"own_pace": OwnPace(), "together": Together()}


def pacing_of(header: Header) -> Pacing:
    return _PACINGS[MODES[header.settings.mode].pacing]


def close_board(progress: Progress, outcome: Outcome) -> Progress:
    board = Board(outcome, len(progress.guesses), " ".join(progress.guesses))
    return Progress(
        progress.match,
        boards=(*progress.boards, board),
        previous=progress.tries,
        grid=progress.grid,
        tally=progress.tally,
    )
