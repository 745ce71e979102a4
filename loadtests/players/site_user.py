"""What every scenario's Locust user has: the site's API, pauses for thought, and an end."""

import random
from functools import partial
from time import monotonic
from typing import Any, ClassVar

import gevent
from gevent.event import Event
from gevent.lock import Semaphore
from geventhttpclient.response import HTTPConnectionClosed
from locust import FastHttpUser, task

from loadtests import coordinator
from loadtests.players.guessers import PlaceGuesser
from loadtests.players.timings import GAME, Failed, record

RETRY_PAUSES = (0.4, 1.2, 2.5, None)
WORTH_RETRYING = (0, 429, 502, 503, 504)
IDLE_CLOSE = (HTTPConnectionClosed, ConnectionResetError, BrokenPipeError)


class SiteUser(FastHttpUser):
    abstract = True
    insecure = False
    _atlases: ClassVar[dict[str, PlaceGuesser]] = {}
    _fetching_places = Semaphore()

    def visit(self) -> None:
        raise NotImplementedError

    @task
    def visit_once(self) -> None:
        began = monotonic()
        try:
            self.visit()
        except Failed as failure:
            record(GAME, began, str(failure))
        except Exception as error:
            coordinator.log.exception("A user failed")
            record(GAME, began, repr(error))
        coordinator.report_done(self)
        Event().wait()  # Locust would replace a user that stopped during the ramp-up

    @property
    def options(self) -> Any:
        return self.environment.parsed_options

    @property
    def site(self) -> str:
        return str(self.host).rstrip("/")

    def think(self) -> None:
        gevent.sleep(self.options.think * random.uniform(0.5, 1.5))

    def call(self, path: str, body: object = None, name: str | None = None) -> Any:
        """A POST if there is a body. Locust counts each attempt, and each failed one."""
        for pause in RETRY_PAUSES:
            response = self._request(path, body, name or path)
            if response.status_code in (200, 201):
                return response.json()
            if pause is None or response.status_code not in WORTH_RETRYING:
                break
            gevent.sleep(pause)
        told = f"{response.status_code} {response.text:.200}" if response.status_code else "nothing"
        raise Failed(f"{name or path} was answered with {told}")

    def _request(self, path: str, body: object, name: str) -> Any:
        """As a browser does, tries once more if the server had just closed an idle connection."""
        method = "GET" if body is None else "POST"
        send = partial(self.client.request, method, self.site + path, name, json=body)
        response = send(catch_response=True)
        if isinstance(getattr(response, "error", None), IDLE_CLOSE):
            return send()
        with response:  # counts it
            return response

    def place_guesser(self) -> PlaceGuesser:
        with self._fetching_places:
            if self.site not in self._atlases:
                self._atlases[self.site] = PlaceGuesser(self.call("/api/places")["places"])
        return self._atlases[self.site]
