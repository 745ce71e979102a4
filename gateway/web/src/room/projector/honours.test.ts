import assert from "node:assert/strict";
import { test } from "node:test";
import type { PuzzleResult, Results, Standing } from "../../core/protocol/messages";
import { steps as stepsOnPhones } from "../results/Podium";
import { peopleOnPodium, stepsOf, teamsOnPodium } from "../results/winners";
import { awardsOf } from "./honours";

const UNSOLVED: Record<string, PuzzleResult> = {
  x: { outcome: "missed", guesses: 6 },
  ">": { outcome: "skipped", guesses: 0 },
  ".": { outcome: "unplayed", guesses: 0 },
};

/** `marks` has a digit for a solve in that many tries, or a key of `UNSOLVED`. */
function player(
  name: string,
  place: number,
  marks: string,
  more: Partial<Standing> = {},
): Standing {
  const puzzles = [...marks].map(
    (mark): PuzzleResult => UNSOLVED[mark] ?? { outcome: "solved", guesses: Number(mark) },
  );
  const solved = puzzles.filter(({ outcome }) => outcome === "solved").length;
  const guesses = puzzles.reduce((sum, each) => sum + each.guesses, 0);
  return { player: name, name, place, points: solved, solved, guesses, puzzles, ...more };
}

const game = (...standings: Standing[]): Results => ({ answers: [], series: [], standings });
const TOP = [player("A", 1, "1111"), player("B", 2, "x111"), player("C", 3, "6666")];

const steps = (...standings: Standing[]) =>
  stepsOf(peopleOnPodium(game(...standings))).map(
    ({ place, lines }) => `${place} ${lines.map(({ name }) => name).join("")}`,
  );
const awards = (results: Results) =>
  awardsOf(results).map(({ kind, winner, figure }) => `${kind} ${winner.name} ${figure}`);

test("those who share a place share a step, and nobody gets one without a solve", () => {
  const level = [player("A", 1, "2"), player("B", 1, "2")];
  assert.deepEqual(steps(...level, player("C", 3, "3"), player("D", 3, "3")), ["1 AB", "3 CD"]);
  assert.deepEqual(steps(...level, player("C", 1, "2"), player("D", 4, "3")), ["1 ABC"]);
  assert.deepEqual(steps(player("A", 1, "2"), player("B", 2, "x")), ["1 A"]);
  assert.deepEqual(steps(player("A", 1, "x")), []);
});

test("each award goes to the best at it who is not on the podium", () => {
  const rest = [player("D", 4, "2>4."), player("E", 5, "x443"), player("F", 6, "5x5x")];
  assert.deepEqual(awards(game(...TOP, ...rest)), [
    "fastest D 2",
    "comeback E 3",
    "persistent F 22",
  ]);
  assert.deepEqual(awards(game(...TOP)), []);
});

test("computer players and the list's author get none, and stand in nobody's way", () => {
  const others = [
    player("R", 4, "x1xx", { bot: "hard" }),
    player("T", 5, "x11x", { own_list: true }),
  ];
  assert.deepEqual(awards(game(...TOP, ...others, player("D", 6, "3..."))), ["fastest D 3"]);
});

test("an award that nobody has earned is not given", () => {
  for (const marks of ["....", "xx>x", "x.xx"]) {
    assert.deepEqual(awards(game(...TOP, player("D", 4, marks))), [], marks);
  }
  assert.deepEqual(awards(game(...TOP, player("D", 4, ">3x."))), ["fastest D 3"]);
});

test("of those who are level, an award goes to one who has none", () => {
  const level = [player("D", 4, "x3"), player("E", 4, "x3"), player("F", 4, "x3")];
  assert.deepEqual(awards(game(...TOP, ...level)), [
    "fastest F 3",
    "comeback E 1",
    "persistent D 9",
  ]);
});

test("with teams on the podium any person can get an award, and a team needs a solve", () => {
  const results = {
    ...game(player("A", 1, "2", { team: 1 }), player("B", 2, ">", { team: 2 })),
    teams: [1, 2].map((team) => ({ team, place: team, points: 1, players: [] })),
  };
  assert.deepEqual(awards(results), ["fastest A 2"]);
  assert.deepEqual(teamsOnPodium(results), results.teams.slice(0, 1));
  // In a Knockout a team can have points without one. Phones show the same podium.
  assert.equal(stepsOnPhones(results).length, 1);
});
