"""Redis's append-only files. It loads only those that its manifest names, and ignores the rest."""

import re
from pathlib import Path

from sixtries_cli.failure import Failure

# The base file that Redis writes at its very first start, before the manifest, has no keys.
_EMPTY_BASE = "appendonly.aof.1.base.rdb"
_INCREMENT = re.compile(r"appendonly\.aof\.(\d+)\.incr\.aof")


def check_manifest(redis_folder: Path) -> None:
    """Refuses a folder in which Redis would start without some or all of the data."""
    folder = redis_folder / "appendonlydir"
    manifest = folder / "appendonly.aof.manifest"
    with_data = [
        file.name
        for file in folder.glob("appendonly.aof*")
        if file.name not in (manifest.name, _EMPTY_BASE) and file.stat().st_size
    ]
    if not with_data:
        return
    named = manifest.read_text("latin-1") if manifest.exists() else None
    if named is None:
        problem = "is missing"
    elif _last_increment(named) < _last_increment(" ".join(with_data)):
        problem = "does not name the newest file"
    elif "type b" not in named and not all(map(_INCREMENT.fullmatch, with_data)):
        problem = "names no base file"
    else:
        return
    raise Failure(
        f"{manifest} {problem}, so Redis would start without the games stored beside it. "
        "Write it anew as docs/operations.md shows, or move its folder away to start empty."
    )


def _last_increment(names: str) -> int:
    return max(map(int, _INCREMENT.findall(names)), default=0)
