import assert from "node:assert/strict";
import { test } from "node:test";
import { remarksOn } from "./remarks";

const tries = (...made: string[]) =>
  made.map((each) => ({ text: each.slice(0, 8), colours: each.slice(9) }));

test("a lucky guess gets credit, and what follows repeats nothing", () => {
  const board = {
    tries: tries(
      "fussball -y-g-gg-",
      "mädchens ----g--y",
      "computer ----yy--",
      "hausboot gggg---g",
    ),
    possible: [355, 1, 1, 1, 1],
    better: ["heiraten", "haushalt", "haushalt", "haushalt"],
  };
  const placed = (letter: string, position: number) => ({ kind: "placed", letter, position });
  assert.deepEqual(remarksOn(board), [
    { praise: "decisive", namesLeft: true },
    { slip: { fact: placed("s", 4), as: "first" }, better: "haushalt", namesLeft: false },
    { namesLeft: false },
    { slip: { fact: placed("a", 6), as: "later" }, namesLeft: false },
  ]);
});

test("beside a better guess, only a result far above the usual is praised", () => {
  const praise = (possible: number[] | null, better: string | null) =>
    remarksOn({ tries: tries("fussball -y------"), possible, better: [better] })[0]?.praise;
  assert.equal(praise([355, 12], "heiraten"), "good");
  assert.equal(praise([355, 90], "heiraten"), undefined);
  assert.equal(praise([355, 90], null), "good");
  assert.equal(praise(null, null), undefined);
});
