import assert from "node:assert/strict";
import { test } from "node:test";
import type { Row, State } from "../protocol/messages";
import { fromState, rank, withUpdate } from "./state";

const row = (player: string, key: number[] | null) => ({ player, key, playing: !!key }) as Row;

test("an update merges rows by player and drops those that are gone", () => {
  const before = fromState({ rows: [row("a", [0]), row("b", [0]), row("c", [0])] } as State);
  const rows = [row("b", [-1]), { player: "c", gone: true } as const, row("d", [0])];
  const after = withUpdate(before, { rows });
  assert.deepEqual([...after.rows.values()], [row("a", [0]), row("b", [-1]), row("d", [0])]);
  assert.equal(after.rows.get("a"), before.rows.get("a"));
  assert.equal(before.rows.size, 3);
});

test("keys compare as numbers, item by item; equal ones share a place; watchers have none", () => {
  const rows = [row("d", [-9, 1]), row("w", null), row("a", [-10, 10]), row("b", [-10, 9])];
  assert.deepEqual(
    rank([...rows, row("c", [-10, 9])]).map(({ row, place }) => `${place}${row.player}`),
    ["1b", "1c", "3a", "4d"],
  );
});
