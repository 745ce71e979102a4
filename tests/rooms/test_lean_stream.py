"""A lean client, and workers that decide on the records that they kept."""

import json

import pytest

from sixtries_protocol.client_in import Guess
from sixtries_protocol.room_in import HEARTBEAT, Act, Batch, Heartbeat, Outcomes, batches_for
from sixtries_runtime import payloads
from tests.support.client import Player
from tests.support.stack import Stack

WORDS = ["trace", "robot", "moist"], "crane"
PLACES = ["FR", "PE", "TD"], "DE"


@pytest.mark.parametrize(
    ("game", "settings"),
    [
        (WORDS, {}),
        (WORDS, {"reveal": "end", "mode": "race"}),
        (WORDS, {"mode": "blitz"}),
        (PLACES, {"game": "geo"}),
    ],
)
async def test_a_lean_client_knows_what_a_new_connection_is_told(stack, game, settings):
    (first, second, third), wrong = game
    ada = await Player.host(stack.url, answers=[first, second, third], **settings)
    bo = await (await ada.guest("Bo")).twin().connect(lean=True)
    await ada.do("show_grids")
    await ada.start()
    await ada.guess(wrong, first)
    await bo.guess(wrong, first)
    await bo.until(lambda: bo.me["round"] == 1)
    await bo.do("skip", round=1)
    await ada.guess(second)
    await bo.until(lambda: bo.me["round"] == 2)
    await ada.do("lock", locked=True)
    for _ in range(2):
        await bo.do("guess", id="twice", round=2, text=wrong)
    await ada.guess(wrong)
    await bo.until(lambda: bo.rows[ada.id]["guesses"] == 4 and bo.rows[bo.id]["guesses"] == 3)

    told = await bo.twin().connect()
    assert (bo.room, bo.me, bo.rows) == (told.room, told.me, told.rows)
    assert len(bo.me["tries"]) == 1
    steps = {frame.get("step") for frame in bo.messages if isinstance(frame, dict)}
    # In a Blitz of two, each board that closes changes the room too.
    assert steps == {None, "open"} | (set() if settings.get("mode") == "blitz" else {"closed"})


async def test_a_guess_sends_no_more_on_the_last_word_than_on_the_first(stack):
    answers = [f"{first}{second}ace" for first in "abcde" for second in "abcdefghij"]
    ada = await (await Player.host(stack.url, answers=answers)).twin().connect(lean=True)
    await ada.start()

    async def bytes_for(*guesses):
        ada.received.clear()
        guessed = ada.rows[ada.id]["guesses"] + len(guesses)
        await ada.guess(*guesses)
        await ada.until(lambda: ada.rows[ada.id]["guesses"] == guessed)
        return sum(len(text) for text in ada.received if '"ok"' in text)

    early = await bytes_for("crane", "slate", answers[0])
    await bytes_for(*answers[1:48])
    late = await bytes_for("crane", "slate", answers[48])
    assert late < early + 20 < 800
    await bytes_for("crane")
    rows = [json.loads(text) for text in ada.received if text.startswith("[")]
    assert rows == [[[ada.id, 54, ada.rows[ada.id]["latest"], ada.rows[ada.id]["key"]]]]


async def test_a_worker_neither_takes_nor_refuses_a_guess_on_records_that_have_moved_on(tmp_path):
    with Stack(tmp_path).start() as stack:
        stack.add("room")
        stack.wait_ready()
        bus = await stack.bus()
        ada = await Player.host(stack.url, answers=["trace", "robot", "moist"])
        await ada.start()
        inbox, workers, ids = await bus.client.subscribe("outcomes"), set(), iter("abcdefgh")

        async def ask(subject, round, text):
            command = Guess(type="guess", id=next(ids), round=round, text=text)
            act = Act(code=ada.code, player=ada.id, generation=1, command=command, seen=1)
            batch = Batch(gateway="g", expires_at=2**50, operations={0: act})
            await bus.send(subject, payloads.encode(batch), "outcomes")
            return payloads.decode(Outcomes, (await inbox.next_msg(20)).data)

        while len(workers) < 2:
            workers.add((await bus.request(HEARTBEAT, Heartbeat(gateway="g", codes=[]))).worker)
        one, other = map(batches_for, workers)
        await ask(one, 0, "crane")
        await ask(other, 0, "trace")
        ahead = (await ask(one, 1, "crane")).by_ticket[0]
        await ask(other, 1, "robot")
        behind = (await ask(one, 1, "slate")).by_ticket[0]
        await bus.close()
        assert (ahead.problem, behind.problem["code"]) == (None, "stale_round")
        history = (await ada.twin().connect()).me["history"]
        assert [entry["guesses"] for entry in history] == [2, 2]
