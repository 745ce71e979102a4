"""Keeps connections under the limit on open files, at which every new one would be reset."""

import asyncio
import logging
import resource
import sys
from dataclasses import dataclass

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

log = logging.getLogger(__name__)

LARGEST_RESERVE = 1024
FIRST_REQUEST_SECONDS = 2


@dataclass(frozen=True)
class FileBudget:
    """A reserve is kept from newcomers. A quarter of it is for members who reconnect, a quarter
    for idle HTTP connections, and the rest for requests under way and the process's own files.
    """

    limit: int

    @classmethod
    def of_this_process(cls) -> "FileBudget":
        limit, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
        return cls(sys.maxsize if limit == resource.RLIM_INFINITY else limit)

    @property
    def sockets_for_newcomers(self) -> int:
        return self.limit - self._reserve

    @property
    def sockets(self) -> int:
        return self.limit - self._reserve * 3 // 4

    @property
    def connections(self) -> int:
        return self.limit - self._reserve // 2

    @property
    def _reserve(self) -> int:
        return min(LARGEST_RESERVE, self.limit // 4)

    def warn_if_short_of(self, max_sockets: int) -> None:
        if self.sockets_for_newcomers < max_sockets:
            log.warning(
                "the limit on open files allows fewer sockets than SIXTRIES_MAX_SOCKETS: "
                "raise its hard limit (ulimit -Hn, or LimitNOFILE under systemd)",
                extra={
                    "open_files": self.limit,
                    "sockets": self.sockets_for_newcomers,
                    "needed": max_sockets + LARGEST_RESERVE,
                },
            )


def http_protocol(budget: FileBudget) -> type[asyncio.Protocol]:
    """uvicorn's HTTP protocol, but idle connections are closed when files run short."""

    class Http(HttpToolsProtocol):
        def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
            self._opened_at = self.loop.time()
            super().connection_made(transport)
            if len(self.connections) > budget.connections:
                for other in self.connections:
                    if isinstance(other, Http) and other._is_idle():
                        other.transport.close()

        def _is_idle(self) -> bool:
            if self.cycle is None:  # browsers open connections that they may never use
                return self.loop.time() - self._opened_at > FIRST_REQUEST_SECONDS
            return self.timeout_keep_alive_task is not None

    return Http
