"""A Locust user that is a whole room, so that one clock times a guess and a rival's sight of it."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import cycle, product
from time import monotonic

import gevent
from gevent.pool import Group

from loadtests.harness.scorer import Played, untimed
from loadtests.players.audit import mistakes
from loadtests.players.bot import Bot
from loadtests.players.guessers import Guesser, WordGuesser
from loadtests.players.site_user import SiteUser
from loadtests.players.timings import GAME, Failed, record

# Long enough that games end because everybody is done, not by the clock.
MINUTES, BLITZ_SECONDS = 30, 300
every_kind = cycle(product(("marathon", "race", "survival", "blitz"), ("word", "geo")))


class RoomUser(SiteUser):
    abstract = True
    patience = MINUTES * 60
    bots: list[Bot]
    guesser: Guesser

    @contextmanager
    def room(self, mode: str, game: str, **more_settings: object) -> Iterator[None]:
        """A full lobby. A failure of any of its bots is raised here."""
        self.guesser = WordGuesser() if game == "word" else self.place_guesser()
        self.bots, self._greenlets, self._is_open = [], Group(), True
        length = self.options.puzzles
        settings = {"game": game, "mode": mode, "puzzles": length, "rounds": length}
        settings |= {"minutes": MINUTES, "seconds": BLITZ_SECONDS, **more_settings}
        try:
            self._admit("/api/rooms", "create a room", settings=settings)
            while len(self.bots) < self.options.room_size:
                self._admit(f"/api/rooms/{self.bots[0].code}/players", "join a room")
            for at, bot in enumerate(self.bots):
                bot.watch(self.bots[at - 1])
            yield
        finally:
            self._is_open = False
            self._greenlets.kill()

    def start_game(self) -> None:
        self._began = monotonic()
        self.started_at: float = self.bots[0].do("start")["arrived"]
        self.each(lambda bot: bot.until_phase("playing"))

    def play_out(self) -> None:
        self.each(self._play)
        self.audit()

    def audit(self) -> None:
        host = self.bots[0]
        results, mode = host.room["results"], host.room["settings"]["mode"]
        played: Played = {bot.id: bot.boards for bot in self.bots}
        if host.room["settings"].get("days"):
            played = untimed(played)
        if found := set(mistakes(mode, self.guesser, played, results)):
            raise Failed(f"{mode}: {', '.join(sorted(found))}")
        if any(bot.room["results"] != results for bot in self.bots):
            raise Failed("the players were sent different results")
        record(GAME, self._began)

    def rematch(self) -> None:
        self.bots[0].do("rematch")
        for bot in self.bots:
            bot.until_phase("lobby")
            bot.boards.clear()

    def turn(self, bot: Bot) -> None:
        self.think()
        bot.take_turn(self.guesser)

    def wait_for_turn(self, bot: Bot) -> None:
        """While the bot has no puzzle."""
        bot.until(
            "the others to finish",
            lambda: bot.me["open"] or bot.room["phase"] == "finished",
            self.patience,
        )

    def each(self, act: Callable[[Bot], None]) -> None:
        gevent.joinall([self._spawn(act, bot) for bot in self.bots])

    def _play(self, bot: Bot) -> None:
        while bot.room["phase"] != "finished":
            if bot.me["open"]:
                self.turn(bot)
            else:
                self.wait_for_turn(bot)
        bot.until_results()

    def _admit(self, path: str, name: str, **fields: object) -> None:
        body = {"name": f"Bot {len(self.bots) + 1}", "request_id": secrets.token_hex(16), **fields}
        bot = Bot(self.site, self.call(path, body, name))
        self.bots.append(bot)
        self._spawn(Bot.run, bot)
        bot.until_phase("lobby")

    def _spawn(self, act: Callable[[Bot], None], bot: Bot) -> "gevent.Greenlet[[], None]":
        def guarded() -> None:
            try:
                act(bot)
            except Exception as error:
                if self._is_open:
                    self._is_open = False
                    gevent.kill(self.greenlet, error)

        return self._greenlets.spawn(guarded)
