"""Works out computer players' boards ahead of their moves.

This is the referee. It has the answers, and shows the chooser only what a player would see. Since
the boards are stored, a move needs no thought, and all that is left can be played at once.
"""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from sixtries_protocol.bots import ChoiceRequest, Choices, Sight
from sixtries_protocol.errors import Refusal
from sixtries_protocol.game_settings import BotLevel, GameSettings
from sixtries_rules.bot_pace import bots_in, plan_of
from sixtries_rules.games import Game, rules_of
from sixtries_rules.state import Judged, Room
from sixtries_rules.turns import TRIES

# For each computer player. It bounds one request, and the first is ready within the countdown.
BOARDS_AT_ONCE = 10

Chooser = Callable[[ChoiceRequest], Awaitable[Choices]]


class Wanted(NamedTuple):
    """A board that is not yet planned."""

    player: str
    level: BotLevel
    round: int
    answer: str


def unplanned(room: Room) -> list[Wanted]:
    """The next few boards of each computer player in a running game."""
    header = room.header
    if not header.is_running:
        return []
    rounds = range(len(header.answers))
    return [
        Wanted(bot.id, bot.bot, round, header.answers[round])
        for bot in bots_in(room)
        for round in rounds[len(plan_of(header, bot).boards) :][:BOARDS_AT_ONCE]
        if bot.bot
    ]


async def play_boards(
    wanted: Sequence[Wanted], settings: GameSettings, game: Game, choose: Chooser, seed: str
) -> list[list[str]]:
    """The guesses of each board. All are played side by side, so six requests are enough."""
    guesses: list[list[str]] = [[] for _ in wanted]
    tries: list[list[Judged]] = [[] for _ in wanted]
    letters_in = rules_of(settings.game).letters_in

    def sight(at: int) -> Sight:
        player, level, round, answer = wanted[at]
        own_seed = f"{seed} {player} {round}"
        return Sight(level=level, seed=own_seed, letters=letters_in(answer), tries=tries[at])

    still_open = list(range(len(wanted)))
    while still_open:
        asked, still_open = still_open, []
        choices = await choose(ChoiceRequest(settings=settings, sights=[*map(sight, asked)]))
        for at, text in zip(asked, choices.guesses, strict=True):
            # A refused guess is not tried again, since that could sound out a host's list.
            with suppress(Refusal):
                if text is not None:
                    verdict = game.judge(text, wanted[at].answer, tries[at])
                    guesses[at].append(verdict.guess)
                    tries[at].append(verdict.tried)
                    if verdict.guess != wanted[at].answer and len(tries[at]) < TRIES:
                        still_open.append(at)
    return guesses


def with_boards(room: Room, wanted: Sequence[Wanted], boards: Sequence[Sequence[str]]) -> Room:
    for board, guesses in zip(wanted, boards, strict=True):
        bot = room.members[board.player]
        plan = plan_of(room.header, bot)
        plan = replace(plan, boards=(*plan.boards, " ".join(guesses)))
        room = room.with_member(replace(bot, plan=plan))
    return room
