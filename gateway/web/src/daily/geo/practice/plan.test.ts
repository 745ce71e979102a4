import assert from "node:assert/strict";
import { test } from "node:test";
import { readSave } from "../../readSave";
import { exportText, readExport } from "../../saveFile";
import { FORMAT } from "../format";
import { lost } from "../rounds.fixture";
import released from "../samples/export-1.json";
import exported from "../samples/export-2-misses.json";
import stored from "../samples/practice-1.json";
import { afterRound, type Plan, readMisses, readPlan, withMisses } from "./plan";

const PLAN = stored.data as Plan;
const queue = ({ misses }: Plan) => misses.map(({ place, clue }) => `${place} ${clue}`).join();

test("a plan of version 1 is read whole, and a damaged one not at all", () => {
  assert.deepEqual(readPlan(stored.data), PLAN);
  for (const change of [
    { clue: "anthem" },
    { regions: ["mars"] },
    { misses: [{ place: "<b>" }] },
  ]) {
    assert.equal(readPlan({ ...PLAN, ...change }), null);
  }
});

test("a miss is kept for each clue, goes to the end when missed again, and leaves when found", () => {
  const chad = { place: "TD", clue: "flag" } as const;
  assert.equal(queue(afterRound(PLAN, chad, false)), "TD capital,PE outline,TD flag");
  assert.equal(queue(afterRound(PLAN, chad, true)), "TD capital,PE outline");
  assert.equal(afterRound(PLAN, chad, true).again, true);
  assert.equal(afterRound({ ...PLAN, misses: [chad] }, chad, true).again, false);
});

test("exported misses are written back the same, and importing twice changes nothing", () => {
  const country = readExport(FORMAT, exported);
  assert.ok(country && typeof country !== "string");
  const { misses, damaged } = readMisses(exported);
  assert.deepEqual(JSON.parse(exportText(FORMAT, country.history, {}, misses)), exported);
  const twice = withMisses(withMisses(PLAN, misses), misses);
  assert.deepEqual([queue(twice), damaged], [`${queue(PLAN)},ML flag`, []]);
  assert.deepEqual(readMisses(released), { misses: [], damaged: [] });
  assert.deepEqual(readMisses({ data: { misses: [misses[0], 7] } }), {
    misses: [misses[0]],
    damaged: ["misses"],
  });
});

test("only a practice round can be lost without a guess", () => {
  const round = lost({ guesses: [] });
  const data = { days: { "2026-11-06": round }, practiceTotals: {}, practice: { id: "a", round } };
  const read = readSave(FORMAT, data);
  assert.deepEqual([read?.save.practice, read?.damaged], [data.practice, ["2026-11-06"]]);
});
