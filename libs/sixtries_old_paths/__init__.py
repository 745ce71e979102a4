"""Serves the old import paths of modules that have moved. Importing this package turns it on."""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType

MOVED = {
    "sixtries_geo.secret": "sixtries_runtime.daily.secret",
    "sixtries_room.news": "sixtries_room.outbox",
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
