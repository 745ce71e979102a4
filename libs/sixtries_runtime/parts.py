"""A payload that is too large for one message waits with its sender, and is fetched in parts.

Only its address is published. Parts that were pushed could each reach another instance of a queue
group.
"""

import asyncio
from contextlib import suppress

from nats import errors
from nats.aio.client import Client
from nats.aio.msg import Msg

from sixtries_runtime.tasks import Tasks

KEPT_SECONDS = 5
_ADDRESS = b">"


def is_address(data: bytes) -> bool:
    return data.startswith(_ADDRESS)


class Parts:
    def __init__(self, client: Client) -> None:
        self._client = client
        self.tasks = Tasks()

    async def fitted(self, data: bytes) -> bytes:
        """The payload itself if it fills at most half of a message, or else its address."""
        size = self._client.max_payload // 2
        if len(data) <= size:
            return data

        async def send_part(asked: Msg) -> None:
            start = int(asked.data) * size
            await self._client.publish(asked.reply, data[start : start + size])

        async def withdraw() -> None:
            await asyncio.sleep(KEPT_SECONDS)
            with suppress(errors.Error):
                await offer.unsubscribe()

        offer = await self._client.subscribe(self._client.new_inbox(), cb=send_part)
        self.tasks.spawn(withdraw())
        return _ADDRESS + f"{offer.subject} {-(-len(data) // size)}".encode()

    async def fetch(self, address: bytes) -> bytes:
        """Empty if the sender has gone, which is no worse than a message that is lost."""
        subject, count = address.removeprefix(_ADDRESS).decode().split()
        try:
            parts = [
                (await self._client.request(subject, str(part).encode(), KEPT_SECONDS)).data
                for part in range(int(count))
            ]
        except (errors.Error, TimeoutError):
            return b""
        return b"".join(parts)
