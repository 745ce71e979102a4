import assert from "node:assert/strict";
import { test } from "node:test";
import type { PuzzleResult } from "../../core/protocol/messages";
import { symbolLines } from "./shareText";

test("a game is shared as ten symbols a line", () => {
  const solved: PuzzleResult[] = Array(10).fill({ outcome: "solved", guesses: 3 });
  const rest = (["missed", "skipped", "unfinished"] as const).map((outcome) => ({
    outcome,
    guesses: 1,
  }));
  assert.deepEqual(symbolLines([...solved, ...rest]), ["3️⃣".repeat(10), "❌❌⬜"]);
});
