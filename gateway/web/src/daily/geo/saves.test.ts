import assert from "node:assert/strict";
import { test } from "node:test";
import { codeOf, indexNames } from "../../games/geo/match";
import { realPlaces } from "../../games/geo/realPlaces.fixture";
import { readSave } from "../readSave";
import { emptySave, merge, withDay, withPractice } from "../save";
import { exportText } from "../saveFile";
import { dailyStats, practiceStats } from "../stats";
import { FORMAT, type GeoSave } from "./format";
import { readImport } from "./readImport";
import { type GeoRound, guessedCodes } from "./round";
import { begun, lost, won } from "./rounds.fixture";
import exported from "./samples/export-1.json";
import oldStorage from "./samples/old-storage.json";
import stored from "./samples/save-1.json";
import { geoStats } from "./stats";

const DAY = "2026-11-07";
const index = indexNames(realPlaces("en"));
const read = (text: string, today = DAY) => readImport(text, today, (name) => codeOf(index, name));

function imported(data: unknown, today = DAY) {
  const outcome = read(JSON.stringify(data), today);
  if (typeof outcome === "string") assert.fail(outcome);
  return outcome;
}

test("a save of version 1 is read whole", () => {
  assert.deepEqual(readSave(FORMAT, stored.data), { save: stored.data, damaged: [] });
});

test("an export of version 1 is read, and written back the same", () => {
  assert.deepEqual(JSON.parse(exportText(FORMAT, imported(exported).history)), exported);
});

test("a damaged day is named and the others are kept", () => {
  const broken = [null, begun(7), lost({ guesses: [] }), { ...won(), guesses: [{ km: "far" }] }];
  for (const round of broken) {
    const days = { ...stored.data.days, "2026-01-01": round, "2026-02-30": won() };
    const reading = readSave(FORMAT, { ...stored.data, days });
    assert.deepEqual(reading, { save: stored.data, damaged: ["2026-01-01", "2026-02-30"] });
  }
});

test("text that is no save, or a newer one, is refused", () => {
  const cut = JSON.stringify(exported).slice(0, -9);
  for (const text of ["", "null", "[]", "{}", "hello", cut, '{"version":1,"data":{}}']) {
    assert.equal(read(text), "notASave", text);
  }
  assert.equal(read(JSON.stringify({ ...exported, format: "other" })), "notASave");
  assert.equal(read(JSON.stringify({ ...exported, version: 3 })), "newer");
});

test("of two rounds of one day the better is kept, whichever side has it", () => {
  const best = [won(2), won(3), lost(), won(1, { archive: true }), begun(2), begun(1), begun(0)];
  const on = (round: GeoRound) => withDay(emptySave<GeoRound>("a"), DAY, round);
  for (const [at, better] of best.entries()) {
    for (const worse of best.slice(at)) {
      assert.deepEqual(merge(FORMAT, on(better), on(worse)), on(better));
      assert.deepEqual(merge(FORMAT, on(worse), on(better)), on(better));
    }
  }
});

test("merging joins streaks and stars", () => {
  const capital = { pick: "c", right: true };
  const ours = {
    ...emptySave<GeoRound>("a"),
    days: { "2026-11-06": won(1, { bonus: { capital } }), [DAY]: won() },
  };
  const { days } = merge(FORMAT, ours, imported(exported).history);
  assert.deepEqual([dailyStats(days, DAY).currentStreak, geoStats(days).stars], [2, 2]);
});

test("a practice round counts once, however often it is saved or imported", () => {
  let save: GeoSave = { ...emptySave<GeoRound>("a"), practice: { id: "one" } };
  for (const round of [begun(1), won(2), won(2)]) save = withPractice(save, "one", round);
  save = withPractice(save, "left behind by another tab", lost());
  for (const history of [imported(exported).history, imported(exported).history, save]) {
    save = merge(FORMAT, save, history);
  }
  assert.deepEqual(practiceStats(save), { played: 4, wins: 3, averageGuesses: 3 });
});

test("the old version's save gives its statistics and settings", () => {
  const asStored = Object.entries(oldStorage).map(([key, value]) => [key, JSON.stringify(value)]);
  for (const form of [oldStorage, { storage: oldStorage }, Object.fromEntries(asStored)]) {
    const { history, settings } = imported(form);
    const { played, winPercent, bestStreak, currentStreak, bars } = dailyStats(history.days, DAY);
    assert.deepEqual([played, winPercent, bestStreak, currentStreak], [5, 60, 3, 0]);
    assert.deepEqual(bars, [0, 2, 1, 0, 0, 0, 2]);
    assert.deepEqual(settings, { units: "miles", theme: "dark", rotate: true, hide: false });
    assert.deepEqual(readSave(FORMAT, history)?.damaged, []);
  }
});

test("old guesses keep their distance, take the diagonal, and stay text when unknown", () => {
  const { days } = imported(oldStorage).history;
  assert.deepEqual(days["2022-03-01"]?.guesses, [
    { place: "DE", km: 607, miles: 377, direction: "NE", proximity: 96 },
    { place: "PL", km: 0, miles: 0, direction: null, proximity: 100 },
  ]);
  assert.equal(days["2022-03-01"]?.rotated, true);
  assert.equal(days["2022-03-06"]?.guesses[0]?.text, "Netherlands Antilles");
});

test("today's old round goes on, without its unknown and repeated names", () => {
  const names = ["Holland", "Atlantis", "Pays-Bas", "Kenia"];
  const guesses = { [DAY]: names.map((name) => ({ name, distance: 5e6, direction: "SSW" })) };
  const round = imported(guesses).history.days[DAY] as GeoRound;
  assert.deepEqual([round.status, guessedCodes(round)], ["playing", ["NL", "KE"]]);
  assert.equal(imported(guesses, "2026-11-08").history.days[DAY]?.status, "lost");
});

test("a broken day of an old save is named, and an empty one is no loss", () => {
  const guesses = { ...oldStorage.guesses, "2022-04-01": [{ name: 3 }], "2022-04-02": [] };
  const { history, damaged } = imported({ guesses });
  assert.deepEqual([Object.keys(history.days).length, damaged], [5, ["2022-04-01"]]);
});

test("old guesses that are cut short are reported, and another program's settings are no save", () => {
  assert.deepEqual(imported({ guesses: '{"2022-03-' }).damaged, ["guesses"]);
  assert.equal(read(JSON.stringify({ guesses: null, settings: '{"volume":3}' })), "notASave");
});
