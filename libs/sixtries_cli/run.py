"""`sixtries run`: one service in this process."""

from importlib import import_module

import uvloop

from sixtries_protocol.calls import ServiceName
from sixtries_runtime.logs import configure_logs
from sixtries_runtime.service import run_service
from sixtries_runtime.settings import Settings


def run_one(name: ServiceName, settings: Settings) -> None:
    configure_logs(name, settings.log_level)
    uvloop.run(run_service(name, import_module(f"sixtries_{name}.service").running, settings))
