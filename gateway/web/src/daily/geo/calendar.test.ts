import assert from "node:assert/strict";
import { test } from "node:test";
import { addDays, archiveDays, clockText, localDay, puzzleNumber, untilMidnight } from "../dates";
import { isArchive } from "../round";
import type { Days } from "../save";
import { dailyStats } from "../stats";
import { dayProblem, openingDay } from "../whichDay";
import { FIRST_DAY } from "./format";
import type { GeoRound } from "./round";
import { begun, lost, won } from "./rounds.fixture";

/** A zone, a day on which its clocks change, and the hours of that day. */
const CHANGES = [
  ["America/New_York", "2026-03-08", 23],
  ["America/New_York", "2026-11-01", 25],
  ["America/Santiago", "2026-09-06", 23], // It has no 00:00.
  ["Europe/Berlin", "2026-03-29", 23],
  ["Pacific/Auckland", "2026-04-05", 25],
  ["Australia/Lord_Howe", "2026-10-04", 23.5],
  ["Pacific/Kiritimati", "2026-12-31", 24],
  ["Pacific/Pago_Pago", "2028-02-29", 24],
] as const;

const at = (day: string, time: string) => new Date(`${day}T${time}`);

/** Saves `round` as the game would, were its last guess made at `now`. */
function record(days: Days, day: string, now: Date, round: GeoRound) {
  days[day] = { ...round, archive: isArchive(days[day] ?? begun(0), day, localDay(now)) };
}

function streaks(days: Days, now: Date) {
  const { currentStreak, bestStreak } = dailyStats(days, localDay(now));
  return [currentStreak, bestStreak];
}

for (const [zone, day, hours] of CHANGES) {
  const [before, after, later] = [addDays(day, -1), addDays(day, 1), addDays(day, 2)];
  const inZone = (name: string, check: () => void) =>
    test(`${zone}, ${day}: ${name}`, () => {
      process.env.TZ = zone;
      check();
    });

  inZone(`the day begins at midnight and lasts ${hours} hours`, () => {
    const lastSecond = at(before, "23:59:59");
    const midnight = new Date(lastSecond.getTime() + 1000);
    assert.deepEqual([localDay(lastSecond), localDay(midnight)], [before, day]);
    assert.equal(clockText(untilMidnight(lastSecond)), "00:00:01");
    assert.equal(untilMidnight(midnight), hours * 3_600_000);
  });

  inZone("a round finished after midnight counts for the day it began", () => {
    const days: Days = {};
    record(days, before, at(before, "12:00"), won());
    record(days, day, at(day, "23:59"), begun(1));
    assert.equal(openingDay(days, at(after, "00:01")), day);
    assert.equal(openingDay(days, at(after, "09:00")), after);
    assert.deepEqual(streaks(days, at(after, "00:01")), [1, 1]);
    record(days, day, at(after, "00:01"), won());
    record(days, after, at(after, "23:59"), won());
    assert.deepEqual(streaks(days, at(later, "23:59")), [3, 3]);
  });

  inZone("a missed day ends the streak, and the archive does not repair it", () => {
    const days: Days = {};
    record(days, before, at(before, "23:59"), won());
    assert.deepEqual(streaks(days, at(day, "23:59")), [1, 1]);
    assert.deepEqual(streaks(days, at(after, "00:00")), [0, 1]);
    record(days, day, at(after, "00:00"), begun(1));
    record(days, day, at(after, "00:01"), won());
    record(days, after, at(after, "00:02"), won());
    assert.deepEqual(streaks(days, at(after, "00:03")), [1, 1]);
    assert.equal(dailyStats(days, after).played, 3);
  });
}

test("a loss ends the streak at once, but not one in the archive", () => {
  const days = { "2026-11-04": lost({ archive: true }), "2026-11-05": won(), "2026-11-06": won() };
  assert.equal(dailyStats(days, "2026-11-07").currentStreak, 2);
  assert.equal(dailyStats({ ...days, "2026-11-07": lost() }, "2026-11-07").currentStreak, 0);
});

test("a round left for more than a day is an archive round", () => {
  assert.equal(isArchive(begun(2), "2026-11-05", "2026-11-07"), true);
});

test("puzzles are numbered from 22 January 2022", () => {
  assert.deepEqual(
    ["2022-01-22", "2026-11-07"].map((day) => puzzleNumber(day, FIRST_DAY)),
    [1, 1751],
  );
});

test("the archive's 30 days can be asked for, and no others", () => {
  const problem = (day: string) => dayProblem(day, "2026-11-07", FIRST_DAY);
  assert.deepEqual(archiveDays("2026-11-07", FIRST_DAY).map(problem), Array(30).fill(null));
  assert.deepEqual(["2026-10-07", "2026-11-08"].map(problem), ["past", "future"]);
  for (const day of ["2026-02-30", "2026-13-01", "today", ""])
    assert.equal(problem(day), "impossible");
});
