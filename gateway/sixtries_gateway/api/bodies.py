"""The body of an answer that is kept, and so is compressed only once."""

import gzip
import hashlib
from collections.abc import Mapping
from typing import NamedTuple

from fastapi import Request, Response
from werkzeug.http import parse_accept_header

NOT_CACHED = {"Cache-Control": "no-store"}


class Body(NamedTuple):
    plain: bytes
    gzipped: bytes
    etag: str

    @classmethod
    def of(cls, plain: bytes) -> "Body":
        etag = f'W/"{hashlib.sha256(plain).hexdigest()[:20]}"'
        return cls(plain, gzip.compress(plain, 6, mtime=0), etag)

    def size(self) -> int:
        return len(self.plain) + len(self.gzipped)

    def response(self, http: Request, headers: Mapping[str, str], media_type: str) -> Response:
        if parse_accept_header(http.headers.get("accept-encoding"))["gzip"]:
            return Response(self.gzipped, 200, {**headers, "Content-Encoding": "gzip"}, media_type)
        return Response(self.plain, 200, headers, media_type)
