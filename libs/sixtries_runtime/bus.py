"""Typed requests and events over NATS."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from itertools import count
from time import monotonic

from msgspec import Struct, json
from nats import errors
from nats.aio.client import Client
from nats.aio.msg import Msg
from nats.aio.subscription import Subscription

from sixtries_protocol.calls import Call, Message, Reply, Request
from sixtries_protocol.errors import Refusal, unavailable
from sixtries_runtime import payloads
from sixtries_runtime.metrics import BUS_SECONDS, BUS_SERVED
from sixtries_runtime.nats_client import AbortingClient
from sixtries_runtime.parts import Parts, is_address
from sixtries_runtime.tasks import Tasks

log = logging.getLogger(__name__)

QUEUE_GROUP = "workers"
MAX_HANDLERS = 2000
FINISH_SECONDS = 5
# NATS still routes to a frozen instance, so a call is sent again after this much silence.
ASK_AGAIN_SECONDS = 0.25
# An instance that is working on a call says so this often, and is then not asked again.
NOTICE_SECONDS = 0.1
LONGEST_PAUSE_SECONDS = 1
# Once no copy may be sent, giving up on a busy instance would gain nothing.
LONGEST_SILENCE_SECONDS = 3
LONGEST_CALL_SECONDS = 60
_UNAVAILABLE = payloads.encode_refusal(unavailable())
_WORKING, _NOBODY = b"~", b""
# In a reply subject. A caller of the first release has none, and would take a notice for the reply.
_TAKES_NOTICES = ".patient."

Receive = Callable[[Msg], Awaitable[None]]


class Bus:
    def __init__(self, client: Client) -> None:
        self.client = client
        self._shared: list[Subscription] = []
        self._handlers = Tasks()
        self._parts = Parts(client)
        self._inbox = ""
        self._numbers = count()
        self._answers: dict[str, asyncio.Queue[bytes]] = {}
        self._answering: set[str] = set()

    async def send(self, subject: str, data: bytes, reply: str = "") -> None:
        """Sends at most once, and raises nothing in an outage: receivers detect lost messages."""
        try:
            if self.client.is_connected:
                await self.client.publish(subject, await self._parts.fitted(data), reply)
        except errors.Error as error:
            log.warning("not published", extra={"subject": subject, "error": error})

    async def publish(self, subject: str, message: Message) -> None:
        await self.send(subject, await payloads.encode_in_turn(message))

    async def publish_all(self, messages: Sequence[tuple[str, Struct]]) -> None:
        """As `publish` for each subject and message, but much cheaper if all are small."""
        client, encoded = self.client, [(subject, json.encode(each)) for subject, each in messages]
        size = sum([len(data) for _, data in encoded])
        is_small = size < min(payloads.COMPRESS_FROM_BYTES, client.max_payload // 2)
        if messages and is_small and isinstance(client, AbortingClient) and client.is_connected:
            await client.publish_all(encoded)
        else:
            for subject, message in messages:
                await self.publish(subject, message)

    async def request(
        self, call: Call[Request, Reply], request: Request, timeout: float = 3
    ) -> Reply:
        """Raises the service's refusal, or `unavailable` if none takes the call up in time."""
        data, began = await payloads.encode_in_turn(request), monotonic()
        inbox = await self._new_inbox()
        self._answers[inbox] = asyncio.Queue()
        try:
            answer = await self._ask(call, data, inbox, began + timeout)
        finally:
            del self._answers[inbox]
        BUS_SECONDS.labels(call.subject).observe(monotonic() - began)
        return payloads.decode(call.reply, await payloads.expanded_in_turn(answer))

    async def _new_inbox(self) -> str:
        if not self._inbox:
            self._inbox = self.client.new_inbox() + _TAKES_NOTICES
            try:
                await self.client.subscribe(self._inbox + "*", cb=self._take_answer)
            except errors.Error:
                self._inbox = ""
                raise unavailable() from None
        return f"{self._inbox}{next(self._numbers)}"

    async def _take_answer(self, message: Msg) -> None:
        if answers := self._answers.get(message.subject):
            answers.put_nowait(message.data)

    async def _ask(self, call: Call[Request, Reply], data: bytes, inbox: str, last: float) -> bytes:
        """Sends no copy after `last`, but waits on for as long as an instance is working."""
        subject, pause = call.subject, ASK_AGAIN_SECONDS
        ask_at, give_up_at = 0.0, last + LONGEST_CALL_SECONDS
        while (now := monotonic()) < give_up_at:
            if now >= ask_at:
                if now >= last:
                    break
                subject, ask_at = call.subject, now + ASK_AGAIN_SECONDS
                await self.send(subject, data, inbox)
            answer = await _next(self._answers[inbox], ask_at - monotonic())
            if answer and is_address(answer):
                answer = await self._parts.fetch(answer) or None
            if answer == _WORKING:
                ask_at = monotonic() + ASK_AGAIN_SECONDS
                if ask_at >= last:
                    ask_at += LONGEST_SILENCE_SECONDS
            elif answer == _UNAVAILABLE:
                ask_at = min(monotonic() + pause, last)
                pause = min(2 * pause, LONGEST_PAUSE_SECONDS)
            elif answer:
                return answer
            elif answer == _NOBODY and call.older_subject and subject == call.subject:
                subject = call.older_subject
                await self.send(subject, data, inbox)
        raise unavailable()

    async def listen(self, subject: str, receive: Receive, queue: str = "") -> Subscription:
        """`receive` gets whole messages. Later ones may overtake one that comes in parts."""

        async def fetch(message: Msg) -> None:
            if data := await self._parts.fetch(message.data):
                message.data = await payloads.expanded_in_turn(data)
                await receive(message)

        async def take(message: Msg) -> None:
            if is_address(message.data):
                self._handlers.spawn(fetch(message))
            else:
                await receive(message)

        return await self.client.subscribe(subject, queue, take)

    async def listen_at_once(self, subject: str, receive: Callable[[bytes], None]) -> Subscription:
        """As `listen`, but `receive` runs as a message is read. End it with `stop_listening`."""

        def shortcut(data: bytes) -> bool:
            if is_address(data):
                return False
            try:
                receive(data)
            except Exception:
                log.exception("message failed", extra={"subject": subject})
            return True

        async def take(message: Msg) -> None:
            receive(message.data)

        if isinstance(self.client, AbortingClient):
            self.client.shortcuts[subject.encode()] = shortcut
        return await self.listen(subject, take)

    async def stop_listening(self, subscription: Subscription) -> None:
        if isinstance(self.client, AbortingClient):
            self.client.shortcuts.pop(subscription.subject.encode(), None)
        with suppress(errors.Error):
            await subscription.unsubscribe()

    async def share(self, subject: str, receive: Callable[[Msg], Awaitable[None]]) -> None:
        """Listens in the queue group."""
        self._shared.append(await self.listen(subject, receive, QUEUE_GROUP))

    async def serve(
        self,
        call: Call[Request, Reply],
        handle: Callable[[Request], Awaitable[Reply]],
        notices: bool = True,
    ) -> None:
        """Answers a call, each request in a task of its own so that a slow one stalls no other.

        `notices` is off for a call that is slow only in trouble, when another instance should try.
        """

        async def answer(message: Msg) -> None:
            patient = notices and _TAKES_NOTICES in message.reply
            telling = asyncio.create_task(self._tell_of_work(message.reply)) if patient else None
            try:
                reply = await handle(payloads.decode(call.request, message.data))
                data = await payloads.encode_in_turn(reply)
            except Refusal as refusal:
                data = payloads.encode_refusal(refusal)
            except Exception:
                log.exception("request failed", extra={"subject": call.subject})
                data = _UNAVAILABLE
            finally:
                self._answering.discard(message.reply)
                if telling:
                    telling.cancel()
            BUS_SERVED.inc()
            await self.send(message.reply, data)

        async def receive(message: Msg) -> None:
            if message.reply in self._answering:  # a copy, sent before a notice got through
                return
            if len(self._handlers) < MAX_HANDLERS:
                self._answering.add(message.reply)
                self._handlers.spawn(answer(message))
            else:
                await self.send(message.reply, _UNAVAILABLE)

        await self.share(call.subject, receive)

    async def _tell_of_work(self, inbox: str) -> None:
        while inbox in self._answering:  # nats-py can swallow the cancellation
            await asyncio.sleep(NOTICE_SECONDS)
            await self.send(inbox, _WORKING)

    async def stop_taking_work(self) -> None:
        """Leaves every queue group and finishes the requests already received."""
        with suppress(errors.Error, TimeoutError):
            async with asyncio.timeout(FINISH_SECONDS):
                if self.client.is_connected:
                    drains = [one.drain() for one in self._shared]  # type: ignore[no-untyped-call]
                    await asyncio.gather(*drains)
        await self._handlers.finish(FINISH_SECONDS)

    async def close(self) -> None:
        await self._parts.tasks.finish(0)
        with suppress(errors.Error, OSError, RuntimeError):
            await self.client.close()


async def _next(answers: asyncio.Queue[bytes], seconds: float) -> bytes | None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            return await answers.get()
    return None if answers.empty() else answers.get_nowait()
