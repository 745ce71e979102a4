"""Serves the old import paths of modules that have moved. Importing this package turns it on."""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType

MOVED = {
    "sixtries_gateway.channel": "sixtries_gateway.sockets.channel",
    "sixtries_gateway.frames_in": "sixtries_gateway.sockets.frames_in",
    "sixtries_gateway.geo_cache": "sixtries_gateway.api.document_cache",
    "sixtries_gateway.geo_routes": "sixtries_gateway.api.geo_routes",
    "sixtries_gateway.health_routes": "sixtries_gateway.api.health_routes",
    "sixtries_gateway.heartbeat": "sixtries_gateway.sockets.heartbeat",
    "sixtries_gateway.hub": "sixtries_gateway.sockets.hub",
    "sixtries_gateway.leaderboard": "sixtries_gateway.sockets.leaderboard",
    "sixtries_gateway.link": "sixtries_gateway.sockets.link",
    "sixtries_gateway.pages_files": "sixtries_gateway.pages.files",
    "sixtries_gateway.pages_preload": "sixtries_gateway.pages.preload",
    "sixtries_gateway.results_csv": "sixtries_gateway.api.results_csv",
    "sixtries_gateway.room_routes": "sixtries_gateway.api.room_routes",
    "sixtries_gateway.session": "sixtries_gateway.sockets.session",
    "sixtries_gateway.viewer": "sixtries_gateway.sockets.viewer",
    "sixtries_gateway.wire": "sixtries_gateway.sockets.wire",
    "sixtries_geo.secret": "sixtries_runtime.daily.secret",
    "sixtries_room.news": "sixtries_room.outbox",
    "sixtries_rules.lists": "sixtries_lists.reading",
    "sixtries_rules.lists_cells": "sixtries_lists.cells",
    "sixtries_rules.lists_columns": "sixtries_lists.columns",
    "sixtries_rules.lists_text": "sixtries_lists.text",
    "sixtries_rules.lists_titles": "sixtries_lists.titles",
    "sixtries_rules.lists_vocabulary": "sixtries_lists.vocabulary",
}


class _OldPaths(MetaPathFinder, Loader):
    def find_spec(
        self, fullname: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        return ModuleSpec(fullname, self) if fullname in MOVED else None

    def exec_module(self, module: ModuleType) -> None:
        # The import returns whatever is in `sys.modules` now, so both paths give one module.
        sys.modules[module.__name__] = import_module(MOVED[module.__name__])


sys.meta_path.append(_OldPaths())
