import assert from "node:assert/strict";
import { test } from "node:test";
import sample from "./samples/seats-1.json";

const items: Record<string, string> = {};
Object.assign(globalThis, {
  document: { baseURI: "http://games.test/", querySelector: () => null },
  location: { origin: "http://games.test" },
});
Object.defineProperty(globalThis, "localStorage", {
  value: {
    getItem: (key: string) => items[key] ?? null,
    setItem: (key: string, text: string) => Object.assign(items, { [key]: text }),
  },
});
const { keepSeat, note, noteDays, seatIn, seatsToLookUp } = await import("./seats");

function stored(code: string) {
  const seat = seatIn(code);
  assert.ok(seat, code);
  return seat;
}

function playSoloGames(count: number) {
  for (let at = 0; at < count; at++) {
    const code = `${Math.random()}`;
    keepSeat({ code, player: "p1", token: code, purpose: "solo", playing: true, usedAt: 0 });
  }
}

test("an open room's seat outlasts any number of others, until the server no longer has it", () => {
  items["sixtries.seats"] = JSON.stringify(sample);
  assert.deepEqual(seatsToLookUp(), [...sample.data.seats].reverse());
  playSoloGames(25);
  assert.equal(seatIn("K7QM2"), undefined);
  note(stored("H4XW9"), { gone: true });
  assert.deepEqual(seatsToLookUp(), []);
  playSoloGames(1);
  assert.equal(seatIn("H4XW9"), undefined);
});

test("a room stays open for its marks once it has had such a game, but not for a mere plan", () => {
  items["sixtries.seats"] = JSON.stringify(sample);
  const steps = [
    [7, "lobby", "planned"],
    [0, "lobby", undefined],
    [7, "playing", "played"],
    [0, "lobby", "played"],
  ] as const;
  for (const [days, phase, open] of steps) {
    noteDays(stored("K7QM2"), { days, phase });
    assert.equal(stored("K7QM2").open, open);
  }
});
