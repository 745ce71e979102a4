import assert from "node:assert/strict";
import { test } from "node:test";
import { type GameSettings, MODES, type SettingsChange } from "../../core/protocol/messages";
import { changed, completed } from "./changes";

const LIVE = { mode: "blitz", puzzles: 15, days: 0, per_day: 0, custom: false } as GameSettings;
const list = (length: number) => ({ answers: Array<string>(length).fill("share") });
const after = (settings: GameSettings, change: SettingsChange) =>
  changed(settings, completed(settings, change));

test("no order of changes leads to settings that the server refuses", () => {
  const changes: SettingsChange[] = [
    ...[0, 1, 7, 30].map((days) => ({ days })),
    ...[0, 1, 10].map((per_day) => ({ per_day })),
    ...[1, 23, 50].map(list),
    { answers: null },
    { game: "geo" },
  ];
  function walk(settings: GameSettings, depth: number) {
    const { days, per_day, puzzles, custom, mode } = settings;
    const where = JSON.stringify(settings);
    assert.ok(!days || MODES[mode].staysOpen, where);
    assert.ok(days <= 30 && per_day <= (days ? 10 : 0) && puzzles <= 50, where);
    if (per_day) assert.ok(custom ? puzzles <= days * per_day : puzzles === days * per_day, where);
    if (depth) for (const change of changes) walk(after(settings, change), depth - 1);
  }
  walk(LIVE, 4);
});

test("a league keeps its closing day for as long as more puzzles a day make a list fit", () => {
  const league = (days: number) => after(LIVE, { days, per_day: 1 });
  assert.deepEqual(completed(league(7), list(20)), { ...list(20), per_day: 3 });
  assert.deepEqual(completed(league(1), list(25)), { ...list(25), days: 3, per_day: 9 });
  assert.deepEqual(completed(league(7), { hard: true }), { hard: true });
});
