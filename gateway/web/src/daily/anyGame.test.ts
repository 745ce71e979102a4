import assert from "node:assert/strict";
import { test } from "node:test";
import { archiveDays, puzzleNumber } from "./dates";
import type { Round } from "./round";
import { emptySave, merge, type SaveFormat, withDay } from "./save";
import { exportText, readExport } from "./saveFile";
import { dailyStats } from "./stats";

interface ToyRound extends Round {
  guesses: string[];
}

const TOY: SaveFormat<ToyRound> = {
  name: "toy",
  isValid: ({ guesses }) => guesses.every((guess) => typeof guess === "string"),
  combine: (kept) => kept,
};

const wonOn = (day: string, guesses: string[]) =>
  withDay(emptySave<ToyRound>("a"), day, { guesses, status: "won", archive: false, old: false });

test("a game of words gets export, import and streaks from its format alone", () => {
  const file = JSON.parse(exportText(TOY, wonOn("2027-01-01", ["crane", "slate"])));
  const read = readExport(TOY, file);
  assert.ok(read && typeof read !== "string");
  const { days } = merge(TOY, wonOn("2027-01-02", ["moist"]), read.history);
  const { currentStreak, bars } = dailyStats(days, "2027-01-02");
  assert.deepEqual([currentStreak, bars], [2, [1, 1, 0, 0, 0, 0, 0]]);
  assert.equal(readExport({ ...TOY, name: "other" }, file), "notASave");
});

test("numbers and the archive begin on the game's own first day", () => {
  assert.equal(puzzleNumber("2027-01-03", "2027-01-01"), 3);
  assert.deepEqual(archiveDays("2027-01-03", "2027-01-01"), ["2027-01-02", "2027-01-01"]);
});
