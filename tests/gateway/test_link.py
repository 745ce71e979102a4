"""The link on a real bus, against workers that misbehave on purpose."""

import asyncio
import subprocess
import sys

import pytest
from msgspec.structs import asdict

from sixtries_gateway.load import Load
from sixtries_gateway.sockets.batch import Act, encode_batch
from sixtries_gateway.sockets.link import MOST_IN_FLIGHT, RoomLink
from sixtries_gateway.sockets.quota import MOST_OF_ONE_ROOM
from sixtries_protocol.calls import Nothing, readiness
from sixtries_protocol.client_in import Guess, StepOut
from sixtries_protocol.errors import unavailable
from sixtries_protocol.room_in import (
    BATCHES,
    FORMAT_2_BATCHES,
    Batch,
    Outcome,
    Outcomes,
    Resync,
    batches_for,
)
from sixtries_runtime import payloads
from sixtries_runtime.clock import StoreClock
from sixtries_runtime.tasks import Tasks

WORK = Resync(code="K7QM2")


@pytest.fixture
async def line(servers, monkeypatch):
    monkeypatch.setattr("sixtries_gateway.sockets.link.PATIENCE_SECONDS", 30)
    bus, clock, tasks = await servers.bus(), StoreClock(), Tasks()
    link = RoomLink(bus, "g", clock, Load(1))
    await link.listen()
    tasks.spawn(link.run())
    yield bus, link, clock, tasks
    await tasks.finish(0)
    await bus.close()


async def answer(bus, inbox, tickets, delay=0):
    await asyncio.sleep(delay)
    outcomes = {ticket: Outcome(number=7) for ticket in tickets}
    await bus.publish(inbox, Outcomes(worker="alive", by_ticket=outcomes))


async def test_a_resend_waits_for_the_first_copy_to_expire_and_seeks_a_live_worker(line):
    bus, link, clock, _ = line
    frozen = await bus.client.subscribe(BATCHES)
    alive = await bus.client.subscribe(batches_for("alive"))
    outcome = link.ask(WORK)
    first = payloads.decode(Batch, (await frozen.next_msg(20)).data)
    link.heard_from("alive")
    second = await alive.next_msg(20)
    assert clock.now() >= first.expires_at
    await answer(bus, second.reply, payloads.decode(Batch, second.data).operations)
    assert (await outcome).number == 7


async def test_a_worker_that_is_always_late_gets_more_time_while_another_is_prompt(line):
    bus, link, _, tasks = line

    async def take(message):
        for ticket, work in payloads.decode(Batch, message.data).operations.items():
            tasks.spawn(answer(bus, message.reply, [ticket], delay=0.7 * (work == WORK)))

    async def keep_busy():
        while True:
            await link.ask(Resync(code="22222"))

    await bus.share(BATCHES, take)
    await bus.share(batches_for("alive"), take)
    tasks.spawn(keep_busy())
    assert (await link.ask(WORK)).number == 7


async def test_a_long_queue_waits_in_the_gateway_and_each_operation_is_sent_once(line, monkeypatch):
    monkeypatch.setattr("sixtries_gateway.sockets.link.SHORTEST_WINDOW", 60)
    bus, link, _, _ = line
    worker = await bus.client.subscribe(BATCHES)
    outcomes = asyncio.gather(*(link.ask(WORK) for _ in range(2 * MOST_IN_FLIGHT)))
    for _ in range(2):
        held = []
        while len(held) < MOST_IN_FLIGHT:
            message = await worker.next_msg(20)
            held += payloads.decode(Batch, message.data).operations
        await bus.client.flush()
        assert (len(held), worker.pending_msgs) == (MOST_IN_FLIGHT, 0)
        await answer(bus, message.reply, held)
    assert {outcome.number for outcome in await outcomes} == {7}


async def test_newer_workers_get_new_commands_and_once_heard_of_all_the_work(line):
    bus, link, _, _ = line
    taken = []

    async def take(message):
        operations = payloads.decode(Batch, message.data).operations
        taken.extend((message.subject, work.op) for work in operations.values())
        await answer(bus, message.reply, operations)

    async def routes(*works):
        taken.clear()
        await asyncio.gather(*map(link.ask, works))
        return set(taken)

    await bus.client.subscribe(BATCHES, cb=take)
    newer = await bus.client.subscribe(FORMAT_2_BATCHES, cb=take)
    new = Act(code="K7QM2", player="p1", generation=1, command=StepOut(type="step_out", id="1"))
    assert await routes(WORK, new) == {(BATCHES, "resync"), (FORMAT_2_BATCHES, "act")}
    link.heard_heartbeat("newer", 2)
    link.heard_heartbeat("older", 1)
    assert await routes(WORK) == {(FORMAT_2_BATCHES, "resync")}
    await newer.unsubscribe()
    assert await routes(WORK) == {(BATCHES, "resync")}


async def test_with_no_worker_the_outcome_is_unavailable(line, monkeypatch):
    monkeypatch.setattr("sixtries_gateway.sockets.link.PATIENCE_SECONDS", 0.3)
    _, link, _, _ = line
    outcomes = await asyncio.gather(*(link.ask(WORK) for _ in range(3 * MOST_IN_FLIGHT)))
    assert {outcome.problem["code"] for outcome in outcomes} == {"unavailable"}
    assert link.is_idle


async def test_a_request_is_asked_again_after_an_instance_that_cannot_work(line):
    bus, refusals = line[0], [unavailable()]

    async def handle(request):
        if refusals:
            raise refusals.pop()
        return request

    await bus.serve(readiness("room"), handle)
    assert await bus.request(readiness("room"), Nothing(), timeout=20) == Nothing()


def test_a_process_does_not_outlive_a_vital_task():
    program = """
import asyncio
from sixtries_runtime.tasks import Tasks

async def fail():
    raise ValueError("broken")

async def main():
    Tasks(vital=True).spawn(fail())
    await asyncio.sleep(30)

asyncio.run(main())
"""
    ended = subprocess.run([sys.executable, "-c", program], capture_output=True, check=False)
    assert (ended.returncode, b"broken" in ended.stderr) == (1, True)


async def test_a_neighbour_is_not_queued_behind_a_crowd(line, monkeypatch):
    monkeypatch.setattr("sixtries_gateway.sockets.link.LONGEST_WINDOW", 60)
    monkeypatch.setattr("sixtries_gateway.sockets.link.SHORTEST_WINDOW", 60)
    bus, link, _, _ = line
    worker, sent = await bus.client.subscribe(BATCHES), []
    link.size_of_room = lambda code: 2000 if code == WORK.code else 2
    works = [*[WORK] * 1000, neighbour := Resync(code="22222")]
    outcomes = asyncio.gather(*map(link.ask, works))
    while len(sent) < len(works):
        message = await worker.next_msg(20)
        operations = payloads.decode(Batch, message.data).operations
        sent += operations.values()
        await answer(bus, message.reply, operations)
    assert sent.index(neighbour) <= MOST_OF_ONE_ROOM
    assert {outcome.number for outcome in await outcomes} == {7}


def test_an_act_is_read_by_a_worker_as_it_was_written():
    command = Guess(type="guess", id='"é', match=1, round=2, text="crane")
    act = Act("K7QM2", "p1", 3, command, seen=4, lean=True)
    batch = payloads.decode(Batch, encode_batch("g", 5, {7: act, 8: Resync(code="22222")}))
    assert dict(batch.operations[7]) == {"op": "act", **asdict(act)}
    assert (batch.gateway, batch.expires_at, batch.operations[8].code) == ("g", 5, "22222")
