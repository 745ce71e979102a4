"""Builds the pages with the machine's npm and puts them in the wheel."""

import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

NO_NODE = (
    "Building Six Tries needs Node.js 18 or newer, with npm: "
    "`sudo apt install nodejs npm` or `brew install node`."
)


class BuildPages(BuildHookInterface):  # type: ignore[type-arg]  # releases differ in how many
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._scratch = tempfile.TemporaryDirectory(prefix="sixtries-pages-")
        if version == "editable":  # a checkout builds its own, with `make pages`
            return
        if not (npm := shutil.which("npm")):
            raise SystemExit(NO_NODE)
        # In a copy, so that the wheel gets nothing that earlier builds left in the checkout.
        web = Path(self._scratch.name, "web")
        source = Path(self.root, "gateway/web")
        shutil.copytree(source, web, ignore=shutil.ignore_patterns("node_modules"))
        for step in (["ci", "--include=dev"], ["run", "build"]):
            if subprocess.run([npm, *step], cwd=web).returncode:
                raise SystemExit(f"`npm {' '.join(step)}` failed: see above. {NO_NODE}")
        built = web.parent / "sixtries_gateway/static"
        build_data["force_include"][str(built)] = "sixtries_gateway/static"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()
