import assert from "node:assert/strict";
import { test } from "node:test";
import { leftAfter, roundsToOne } from "./rounds";

test("five rounds leave 13 of 62 players, and it takes eleven to leave one", () => {
  assert.equal(leftAfter(62, 5), 13);
  assert.equal(leftAfter(62, 50), 1);
  assert.deepEqual([0, 1, 2, 7, 30, 62].map(roundsToOne), [0, 0, 1, 4, 9, 11]);
});
