import assert from "node:assert/strict";
import { test } from "node:test";
import type { ReviewedBoard, Row } from "../../core/protocol/messages";
import { climbOf, commonGuesses, hasSolved, pagesOf, progressOf } from "./figures";

const row = (part: Partial<Row>) => ({ player: "a", round: 0, done: false, ...part }) as Row;

test("a row that is still at the last round has not solved this one", () => {
  assert.equal(hasSolved(row({ round: 1, latest: "ggg" }), 1), true);
  assert.equal(hasSolved(row({ round: 0, latest: "ggg" }), 1), false);
  assert.equal(hasSolved(row({ round: 1, latest: "ggy" }), 1), false);
});

test("a runner gains with every try, and never goes back or past the next line", () => {
  const tries = ["-----", "gggg-", "y----", "gg---", "gggg-"];
  const along = [
    ...tries.map((_, at) => row({ grid: tries.slice(0, at + 1) })),
    row({ round: 1, grid: [...tries, "gggg-"] }),
    row({ round: 1, grid: ["-----"] }),
    row({ round: 2, grid: ["-----", "ggggg"], done: true }),
  ].map((each) => progressOf(each, 2));
  assert.ok(along.every((part, at) => part > (along[at - 1] ?? 0)));
  assert.deepEqual([along[5], along[7]], [0.5, 1]);
  assert.equal(progressOf(row({ round: 2, out: true, done: true }), 2), 0.5);
});

test("a long ranking is dealt over even pages, and loses nobody", () => {
  for (const [count, sizes] of [
    [0, [0]],
    [40, [40]],
    [41, [21, 20]],
    [200, [40, 40, 40, 40, 40]],
  ] as const) {
    const lines = Array.from({ length: count }, (_, at) => at);
    const pages = pagesOf(lines, 40);
    assert.deepEqual(
      pages.map((page) => page.length),
      sizes,
    );
    assert.deepEqual(pages.flat(), lines);
  }
});

test("only a solve climbs, and only from a place that was seen", () => {
  const before = new Map([["a", 9]]);
  const solver = { row: row({ latest: "ggggg" }), place: 4 };
  assert.equal(climbOf(solver, before, 0), 5);
  assert.equal(climbOf(solver, new Map(), 0), 0);
  assert.equal(climbOf({ row: row({ latest: "-----" }), place: 4 }, before, 0), 0);
});

test("the guesses shown are people's wrong ones, the commonest and then the closest first", () => {
  const colours: Record<string, string> = { cat: "ggg", cot: "g-g", dog: "---", pig: "---" };
  const board = (words: string, bot?: "easy") =>
    ({
      bot,
      tries: words.split(" ").map((text) => ({ text, colours: colours[text] ?? "---" })),
    }) as ReviewedBoard;
  const boards = [board("pig dog cat"), board("dog cot cat"), board("pig hen", "easy")];
  assert.deepEqual(
    commonGuesses({ answer: "cat", boards }).map(({ attempt, count }) => [
      "text" in attempt && attempt.text,
      count,
    ]),
    [
      ["dog", 2],
      ["cot", 1],
      ["pig", 1],
    ],
  );
  const polite = commonGuesses({ answer: "cat", boards, rude: ["dog", "pig"] });
  assert.deepEqual(polite, [{ attempt: { text: "cot", colours: "g-g" }, count: 1 }]);
  const crowd = [...boards, ...Array.from({ length: 7 }, () => board("cat"))];
  assert.equal(commonGuesses({ answer: "cat", boards: crowd }).length, 1);
});
