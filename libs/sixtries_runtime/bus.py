"""Typed requests and events over NATS."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from time import monotonic

from nats import errors
from nats.aio.client import Client
from nats.aio.msg import Msg
from nats.aio.subscription import Subscription

from sixtries_protocol.calls import Call, Message, Reply, Request
from sixtries_protocol.errors import Refusal, unavailable
from sixtries_runtime import payloads
from sixtries_runtime.metrics import BUS_SECONDS, BUS_SERVED
from sixtries_runtime.tasks import Tasks

log = logging.getLogger(__name__)

QUEUE_GROUP = "workers"
MAX_HANDLERS = 2000
FINISH_SECONDS = 5
# NATS still routes to a frozen instance, so a call with no answer is sent again this soon.
ASK_AGAIN_SECONDS = 0.25
_UNAVAILABLE = payloads.encode_refusal(unavailable())


class Bus:
    def __init__(self, client: Client) -> None:
        self.client = client
        self._shared: list[Subscription] = []
        self._handlers = Tasks()

    async def send(self, subject: str, data: bytes, reply: str = "") -> None:
        """Sends at most once, and raises nothing in an outage: receivers detect lost messages."""
        try:
            if self.client.is_connected:
                await self.client.publish(subject, data, reply)
        except errors.Error as error:
            log.warning("not published", extra={"subject": subject, "error": error})

    async def publish(self, subject: str, message: Message) -> None:
        await self.send(subject, payloads.encode(message))

    async def request(
        self, call: Call[Request, Reply], request: Request, timeout: float = 3
    ) -> Reply:
        """Raises the service's refusal, or `unavailable` if none answers in time."""
        data, began = payloads.encode(request), monotonic()
        asking: set[asyncio.Task[bytes]] = set()
        try:
            while monotonic() - began < timeout:
                asking.add(asyncio.create_task(self._ask(call, data, timeout)))
                answered, asking = await asyncio.wait(
                    asking, timeout=ASK_AGAIN_SECONDS, return_when=asyncio.FIRST_COMPLETED
                )
                for answer in filter(None, (task.result() for task in answered)):
                    BUS_SECONDS.labels(call.subject).observe(monotonic() - began)
                    return payloads.decode(call.reply, answer)
        finally:
            for task in asking:
                task.cancel()
        raise unavailable()

    async def _ask(self, call: Call[Request, Reply], data: bytes, timeout: float) -> bytes:
        """Empty if there is no answer, or it is `unavailable`, so that the caller asks again."""
        if self.client.is_connected:
            try:
                try:
                    answer = (await self.client.request(call.subject, data, timeout)).data
                except errors.NoRespondersError:
                    if not call.older_subject:
                        raise
                    answer = (await self.client.request(call.older_subject, data, timeout)).data
                if answer != _UNAVAILABLE:
                    return answer
            except (errors.NoRespondersError, TimeoutError):
                pass
            except errors.Error as error:
                log.warning("not asked", extra={"subject": call.subject, "error": error})
        await asyncio.sleep(ASK_AGAIN_SECONDS)
        return b""

    async def share(self, subject: str, receive: Callable[[Msg], Awaitable[None]]) -> None:
        """Subscribes in the queue group. `receive` runs for one message at a time."""
        self._shared.append(await self.client.subscribe(subject, QUEUE_GROUP, receive))

    async def serve(
        self, call: Call[Request, Reply], handle: Callable[[Request], Awaitable[Reply]]
    ) -> None:
        """Answers a call, each request in a task of its own so that a slow one stalls no other."""

        async def answer(message: Msg) -> None:
            try:
                data = payloads.encode(await handle(payloads.decode(call.request, message.data)))
            except Refusal as refusal:
                data = payloads.encode_refusal(refusal)
            except Exception:
                log.exception("request failed", extra={"subject": call.subject})
                data = _UNAVAILABLE
            BUS_SERVED.inc()
            await self.send(message.reply, data)

        async def receive(message: Msg) -> None:
            if len(self._handlers) < MAX_HANDLERS:
                self._handlers.spawn(answer(message))
            else:
                await self.send(message.reply, _UNAVAILABLE)

        await self.share(call.subject, receive)

    async def stop_taking_work(self) -> None:
        """Leaves every queue group and finishes the requests already received."""
        with suppress(errors.Error, TimeoutError):
            async with asyncio.timeout(FINISH_SECONDS):
                if self.client.is_connected:
                    drains = [one.drain() for one in self._shared]  # type: ignore[no-untyped-call]
                    await asyncio.gather(*drains)
        await self._handlers.finish(FINISH_SECONDS)

    async def close(self) -> None:
        with suppress(errors.Error, OSError, RuntimeError):
            await self.client.close()
