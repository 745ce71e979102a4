"""One-line errors for a port that cannot be listened on."""

import errno
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from sixtries_runtime.settings import SettingsError, flag


@contextmanager
def listening_errors(host: str, port: int, setting: str = "port") -> Iterator[None]:
    another = f"choose another with {flag(setting)}"
    try:
        yield
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            problem = f"Port {port} is in use: stop what listens there, or {another}."
        elif error.errno == errno.EACCES:
            problem = f"This user may not listen on port {port}: {another}."
        else:
            host_flag = flag(setting.replace("port", "host"))
            problem = f"{host} is not an address of this machine: choose another with {host_flag}."
        raise SettingsError(problem) from None


def free_port(host: str, port: int = 0, setting: str = "port", shared: bool = False) -> int:
    """That port if it can be listened on; for 0, any that can."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    with (
        listening_errors(host, port, setting),
        socket.socket(family) as probe,
    ):
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, True)
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, shared)
        probe.bind((host, port))
        if not port:
            _keep_from_others(probe)
        return int(probe.getsockname()[1])


def _keep_from_others(probe: socket.socket) -> None:
    """Leaves the port in TIME_WAIT, so that the system gives it to nobody while its server starts.

    That server can still listen on it, as it sets SO_REUSEADDR.
    """
    with suppress(OSError), socket.socket(probe.family) as client:
        probe.listen()
        probe.settimeout(1)
        client.settimeout(1)
        client.connect(probe.getsockname())
        probe.accept()[0].close()
