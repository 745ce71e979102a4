import assert from "node:assert/strict";
import { webcrypto } from "node:crypto";
import { test } from "node:test";
import { Connection, type Socket } from "./connection";

// Node 18 has no global for it.
globalThis.crypto ??= webcrypto as Crypto;

/** A connection on a network whose clock and sockets the test moves by hand. */
function link({ reachable = false } = {}) {
  let now = 1_000_000;
  let timer: { due: number; action(): void } | undefined;
  const sockets: (Socket & { sent: Record<string, unknown>[]; closed: boolean })[] = [];
  const connection = new Connection("secret", {
    open() {
      const socket: (typeof sockets)[number] = {
        sent: [],
        closed: false,
        send: (text) => void socket.sent.push(JSON.parse(text as string)),
        close: () => void Object.assign(socket, { closed: true }),
        onopen: null,
        onmessage: null,
        onclose: null,
      };
      sockets.push(socket);
      return socket;
    },
    reachable: async () => reachable,
    now: () => now,
    after(milliseconds, action) {
      timer = { due: now + milliseconds, action };
      return () => {
        timer = undefined;
      };
    },
  });
  const socket = () => sockets.at(-1) as (typeof sockets)[number];
  const fire = (name: "onopen" | "onmessage" | "onclose", event: object) =>
    (socket()[name] as ((event: object) => void) | null)?.(event);
  const push = (frame: object) => fire("onmessage", { data: JSON.stringify(frame) });
  return {
    connection,
    sockets,
    socket,
    push,
    open: () => fire("onopen", {}),
    drop: (code: number) => fire("onclose", { code }),
    commands: () => socket().sent.filter((frame) => frame.id),
    pass: (milliseconds: number) => {
      now += milliseconds;
    },
    seat(match = 1) {
      fire("onopen", {});
      push({ type: "state", now, room: { match }, me: { round: 0 }, rows: [] });
      push({ type: "pong", now });
    },
    /** Runs the next timer, and returns how long that took. */
    wait() {
      assert.ok(timer, "a timer is set");
      const { due, action } = timer;
      const waited = due - now;
      now = due;
      action();
      return waited;
    },
    idle: () => timer === undefined,
  };
}

const guess = (text: string) => ({ type: "guess", round: 0, text }) as const;

test("commands without an outcome go again in order, with their ids and their match", async () => {
  const net = link();
  net.seat(3);
  const first = net.connection.send(guess("crane"));
  net.connection.send(guess("slate"));
  const [crane, slate] = net.commands();
  net.push({ type: "ok", id: crane?.id, me: { round: 1 } });
  await first;
  assert.equal(net.connection.state.get()?.me.round, 1);
  net.drop(1012);
  net.connection.send(guess("moist"));
  net.wait();
  net.seat(4);
  assert.deepEqual(net.commands()[0], slate);
  assert.deepEqual(
    net.commands().map(({ text, match }) => [text, match]),
    [
      ["slate", 3],
      ["moist", 3],
    ],
  );
});

test("a refusal is an outcome, but unavailable and rate_limited are not", async () => {
  const net = link();
  net.seat();
  const reply = net.connection.send(guess("zzzzz"));
  const [{ id } = { id: "" }] = net.commands();
  for (const code of ["unavailable", "rate_limited"]) {
    net.push({ type: "error", id, code });
    net.drop(1013);
    net.wait();
    net.seat();
    assert.equal(net.commands()[0]?.id, id);
  }
  net.push({ type: "error", id, code: "not_a_word" });
  await assert.rejects(reply, { code: "not_a_word" });
});

test("after 1009 the oversize command is refused and the others go again", async () => {
  const net = link();
  net.seat();
  const large = net.connection.send(guess("x".repeat(9000)));
  net.connection.send(guess("crane"));
  net.drop(1009);
  await assert.rejects(large, { code: "too_large" });
  net.wait();
  net.seat();
  assert.deepEqual(
    net.commands().map(({ text }) => text),
    ["crane"],
  );
});

test("the attempt rises with every hello, which is fresh until the page has had the seat", () => {
  const net = link();
  net.open();
  for (let drops = 0; drops < 3; drops++) {
    net.drop(1013);
    net.wait();
    net.seat();
  }
  const hellos = net.sockets.map(({ sent }) => sent[0]);
  assert.deepEqual(
    hellos.map((hello) => hello?.attempt),
    [0, 1, 2, 3],
  );
  assert.deepEqual(
    hellos.map((hello) => hello?.fresh),
    [true, true, false, false],
  );
  assert.equal(new Set(hellos.map((hello) => hello?.client)).size, 1);
});

test("4400 to 4499 are final, even when the device wakes", () => {
  for (const code of [4400, 4401, 4409, 4499]) {
    const net = link();
    net.seat();
    net.drop(code);
    net.connection.wake();
    assert.deepEqual(
      [net.connection.status.get(), net.sockets.length, net.idle()],
      [code, 1, true],
    );
  }
});

test("pauses grow to two seconds at most, and differ", () => {
  const net = link();
  const pauses = Array.from({ length: 30 }, () => {
    net.drop(1006);
    return net.wait();
  });
  assert.ok((pauses[0] as number) <= 301);
  assert.ok(pauses.slice(4).every((pause) => pause >= 499 && pause <= 2001));
  assert.ok(new Set(pauses).size > 20);
});

/** A link with a guess and a ping unanswered. */
function silent() {
  const net = link();
  net.seat();
  net.connection.send(guess("crane"));
  const waited = net.wait();
  const old = net.socket();
  assert.equal(old.sent.at(-1)?.type, "ping");
  return { net, old, waited };
}

test("a silent link is kept until a spare one opens, and six are tried in four seconds", () => {
  let { net, old, waited } = silent();
  for (let spares = 0; spares < 6; spares++) waited += net.wait();
  assert.ok(waited < 4000);
  const open = () => net.sockets.filter(({ closed }) => !closed);
  assert.deepEqual(open(), [old, net.sockets[6]]);
  net.seat();
  assert.deepEqual(open(), [net.sockets[6]]);
  assert.deepEqual([net.socket().sent[0]?.attempt, net.commands().length], [1, 1]);
});

test("a slow link that speaks again is kept, and the spare one closed", () => {
  const { net, old } = silent();
  net.wait();
  old.onmessage?.call(old as never, { data: '{"type":"pong","now":1}' } as MessageEvent);
  assert.deepEqual([old.closed, net.socket().closed], [false, true]);
  assert.equal(net.connection.status.get(), "live");
});

test("a silent link is given up if no spare one opens", () => {
  const { net, old } = silent();
  for (let waited = 0; !old.closed; waited += net.wait()) assert.ok(waited < 12_000);
  net.connection.wake();
  net.seat();
  assert.equal(net.commands().length, 1);
});

for (const phase of ["lobby", "finished"]) {
  test(`in the phase ${phase} silence is noticed in 3 s, until the room has long been still`, () => {
    const net = link();
    const untilPing = () => {
      const waited = net.wait();
      assert.equal(net.socket().sent.at(-1)?.type, "ping");
      net.push({ type: "pong", now: 1 });
      return waited;
    };
    net.seat();
    net.push({ type: "update", room: { phase } });
    assert.equal(untilPing(), 3000);
    net.pass(600_000);
    net.push({ type: "pong", now: 1 });
    assert.equal(untilPing(), 15_000);
    net.push({ type: "update", rows: [] });
    assert.equal(untilPing(), 3000);
  });
}

test("short rows and steps add up to whole ones", async () => {
  const net = link();
  net.open();
  const row = { player: "p1", name: "Ada", guesses: 0, latest: null, key: [0] };
  const me = { round: 1, tries: [], history: ["first"] };
  net.push({ type: "state", now: 1, room: {}, me, rows: [row] });
  net.push([["p1", 1, "g----"], { player: "p2" }]);
  net.push({ type: "ok", id: "a", try: "crane", step: "open" });
  assert.deepEqual(net.connection.state.get()?.me, { ...me, tries: ["crane"] });
  net.push({ type: "ok", id: "b", step: "closed", me: { round: 2, history: ["second"] } });
  const state = net.connection.state.get();
  assert.deepEqual(state?.me, { round: 2, history: ["first", "second"] });
  assert.deepEqual(
    [...(state?.rows.values() ?? [])],
    [{ ...row, guesses: 1, latest: "g----" }, { player: "p2" }],
  );
});

test("the clock is the server's, and a slow pong does not move it", () => {
  const net = link();
  net.open();
  net.pass(100);
  net.push({ type: "state", now: 5000, room: {}, me: {}, rows: [] });
  assert.equal(net.connection.now(), 5050);
  net.pass(4000);
  net.push({ type: "pong", now: 5100 });
  assert.equal(net.connection.now(), 9050);
});

test("sockets that never open are blamed on a proxy only while requests get through", async () => {
  for (const [reachable, status] of [
    [true, "blocked"],
    [false, "connecting"],
  ] as const) {
    const net = link({ reachable });
    for (let tries = 0; tries < 2; tries++) {
      assert.equal(net.connection.status.get(), "connecting");
      net.drop(1006);
      await Promise.resolve();
      net.wait();
    }
    assert.equal(net.connection.status.get(), status);
  }
});

test("frames of a newer server are ignored", () => {
  const net = link();
  net.seat();
  const before = net.connection.state.get();
  net.push({ type: "fireworks", me: null });
  assert.equal(net.connection.state.get(), before);
});
