"""The client's side of RFC 6455 framing, at a fraction of a library's cost per frame."""

import os
import struct
from itertools import cycle

TEXT, BINARY, CLOSE, PING, PONG = 0x1, 0x2, 0x8, 0x9, 0xA
FINAL = MASKED = 0x80


def masked(opcode: int, payload: bytes) -> bytes:
    size, mask = len(payload), os.urandom(4)
    if size < 126:
        head = struct.pack("!BB", FINAL | opcode, MASKED | size)
    else:
        head = struct.pack("!BBH", FINAL | opcode, MASKED | 126, size)
    return head + mask + bytes(byte ^ key for byte, key in zip(payload, cycle(mask)))


def split(data: bytes) -> tuple[list[tuple[int, bytes]], bytes]:
    """The opcode and payload of each whole frame, and what is left. Neither server fragments."""
    frames, at, total = [], 0, len(data)
    while at + 2 <= total:
        size, start = data[at + 1], at + 2
        if size >= 126:
            start += 2 if size == 126 else 8
            size = int.from_bytes(data[at + 2 : start])
        if start + size > total:
            break
        frames.append((data[at] & 0xF, data[start : start + size]))
        at = start + size
    return frames, data[at:]


def upgrade_request(host: str, path: str) -> bytes:
    return (
        f"GET {path} HTTP/1.1\r\nHost: {host}\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
        "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: c2l4IHRyaWVzIGJlbmNoIQ==\r\n\r\n"
    ).encode()
