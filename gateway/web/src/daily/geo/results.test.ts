import assert from "node:assert/strict";
import { test } from "node:test";
import { dailyStats } from "../stats";
import { withSettings } from "./round";
import { begun, lost, won } from "./rounds.fixture";
import { shareText } from "./shareText";
import { geoStats } from "./stats";

const FACTS = {
  heading: "Worldle #1751",
  address: "https://a.example/worldle",
  highContrast: false,
};
const ONE_STAR = { flag: { pick: "a", right: true }, capital: { pick: "b", right: false } };

test("statistics count finished rounds only, and a win's best distance is 0", () => {
  const days = {
    "2026-11-04": won(6, { bonus: ONE_STAR }),
    "2026-11-05": lost({ bonus: ONE_STAR }),
    "2026-11-06": won(1),
    "2026-11-07": begun(3),
  };
  assert.deepEqual(
    { ...dailyStats(days, "2026-11-07"), ...geoStats(days) },
    {
      played: 3,
      winPercent: 67,
      currentStreak: 1,
      bestStreak: 1,
      bars: [1, 0, 0, 0, 0, 1, 1],
      bestDistance: { km: 1028, miles: 639 },
      stars: 2,
    },
  );
});

test("a win is shared with its squares, stars and address", () => {
  assert.equal(
    shareText(won(2, { bonus: ONE_STAR }), FACTS),
    "Worldle #1751 2/6 (100%)\n🟩🟩🟩🟩⬜⬇️\n🟩🟩🟩🟩🟩🎉\n⭐\nhttps://a.example/worldle",
  );
});

test("a loss has an X, and hidden, rotated and archive rounds have marks", () => {
  const headline = (more: object) => shareText(lost(more), FACTS).split("\n")[0];
  assert.equal(headline({ hidden: true }), "Worldle #1751 X/6 (84%) 🙈");
  assert.equal(headline({ rotated: true, archive: true }), "Worldle #1751 X/6 (84%) 🌀 🗓️");
});

test("high contrast is shared in its own colours", () => {
  assert.match(shareText(won(1), { ...FACTS, highContrast: true }), /\n🟦{5}🎉/u);
});

test("hide and rotate follow the settings until the first guess, and lifting is one-way", () => {
  assert.equal(withSettings(undefined, true, false).hidden, true);
  assert.equal(withSettings(undefined, true, false).rotated, false);
  assert.equal(withSettings(begun(1), true, true).hidden, false);
  assert.equal(withSettings(begun(1, { rotated: true }), false, false).rotated, true);
  assert.equal(withSettings(begun(0, { hidden: false }), true, true).hidden, false);
});
