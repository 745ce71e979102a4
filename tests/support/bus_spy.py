"""Every message that crosses the bus."""

from contextlib import asynccontextmanager


class Seen(list):
    def on(self, subject):
        return [message for message in self if message.subject == subject]

    def calls(self, call):
        """Copies of one call have the same reply subject."""
        return len({message.reply for message in self.on(call.subject)})

    @property
    def largest(self):
        return max(len(message.data) for message in self)


@asynccontextmanager
async def spying(bus):
    """The list is filled when the block ends."""
    seen, spy = Seen(), await bus.client.subscribe(">")
    await bus.client.flush()
    yield seen
    await bus.client.flush()
    seen += [await spy.next_msg() for _ in range(spy.pending_msgs)]
    await spy.unsubscribe()
