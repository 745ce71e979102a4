"""However a client's frames are cut up on their way, each is read once and in order."""

import asyncio
import json
import random

import pytest
from websockets.frames import Frame, Opcode

from loadtests.bench import frames


def refused_frame(number, chance):
    """It is not a command, so its id comes back in an error. Some are long, some in two parts."""
    text = json.dumps({"id": str(number), "é": " " * chance.choice([0] * 20 + [104, 105, 200])})
    parts = [Frame(Opcode.TEXT, text.encode())]
    if chance.random() < 0.05:
        parts = [Frame(Opcode.TEXT, b"{", fin=False), Frame(Opcode.CONT, text[1:].encode())]
    if chance.random() < 0.2:
        parts.insert(1, Frame(Opcode.PING, b"there?"))
    return b"".join(part.serialize(mask=True) for part in parts)


@pytest.mark.parametrize("seed", range(12))
async def test_frames_that_are_joined_or_split_are_all_read(stack, seed):
    chance, port = random.Random(seed), stack.one("gateway").port
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    writer.write(frames.upgrade_request(f"127.0.0.1:{port}", "/ws/ABCDE"))
    await reader.readuntil(b"\r\n\r\n")
    answered, unsent, unread = [], b"", b""
    for first in range(0, 30, 3):
        data = unsent + b"".join(refused_frame(first + each, chance) for each in range(3))
        unsent = data[-chance.randint(1, 20) :] if first < 27 and chance.random() < 0.2 else b""
        writer.write(data[: len(data) - len(unsent)])
        while len(answered) < first + 3 - bool(unsent):
            more = await reader.read(4096)
            assert more, "the socket was closed"
            received, unread = frames.split(unread + more)
            answered += [json.loads(text)["id"] for kind, text in received if kind == frames.TEXT]
    writer.close()
    assert answered == [str(number) for number in range(30)]
