"""The backup file: gzipped JSON lines, first a header and then one record for each Redis key.

Redis's own dumps load only into the same or a newer release, and not from Redis into Valkey.
Plain values load anywhere, which also makes a backup the way from one machine to a cluster.
"""

import gzip
import tempfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from sixtries_cli.failure import Failure, naming_file

FORMAT = 1
KEY_PREFIX = "sixtries:"


class Header(BaseModel):
    format: int
    sixtries: str
    created: datetime


class Record(BaseModel):
    """`items` are in the order in which the type's own command takes them."""

    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    key: Annotated[str, Field(pattern=f"^{KEY_PREFIX}")]
    type: Literal["string", "hash", "list", "set", "zset"]
    expires_at: int | None
    items: Annotated[list[bytes], Field(min_length=1)]

    @model_validator(mode="after")
    def _has_whole_pairs(self) -> Self:
        if self.type in ("hash", "zset") and len(self.items) % 2:
            raise ValueError("half a pair")
        return self


@contextmanager
def writing(path: Path) -> Iterator[Callable[[BaseModel], object]]:
    """The file appears only when it is whole, and for its owner alone: it holds answers."""
    if not path.absolute().parent.is_dir() or (path.exists() and not path.is_file()):
        raise Failure(f"Cannot write {path}: name a file in a folder that exists.")
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        partial = Path(folder, path.name)
        partial.touch(mode=0o600)
        with naming_file(path), gzip.open(partial, "wb", compresslevel=6) as file:

            def write(line: BaseModel) -> int:
                return file.write(line.model_dump_json().encode() + b"\n")

            write(Header(format=FORMAT, sixtries=version("sixtries"), created=datetime.now(UTC)))
            yield write
        partial.replace(path)


def read(path: Path) -> tuple[Header, list[Record]]:
    """Checks the whole file, so that a damaged one is refused before anything is replaced."""
    try:
        with gzip.open(path) as file:
            header = Header.model_validate_json(file.readline())
            if header.format != FORMAT:
                raise Failure(f"{path} was made by Six Tries {header.sixtries}: upgrade to that.")
            return header, [Record.model_validate_json(line) for line in file]
    except (gzip.BadGzipFile, zlib.error, EOFError, ValidationError):
        raise Failure(f"{path} is not a Six Tries backup, or is damaged.") from None
