import assert from "node:assert/strict";
import { test } from "node:test";
import { dotsOf } from "./dots";
import { frameAround, type Point, project, spread } from "./frame";

const PHONE = { width: 310, height: 186 };
const inside = ({ x, y }: Point) => x >= 0 && x <= PHONE.width && y >= 0 && y <= PHONE.height;

function seeded(seed: number) {
  return () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
}

test("Vanuatu, Fiji and Samoa are framed side by side across the date line", () => {
  const islands = [167, 179.4, -172].map((lon) => ({ lon, lat: -15 }));
  const frame = frameAround(islands, PHONE);
  const [west = 0, middle = 0, east = 0] = islands.map((island) => project(frame, island).x);
  assert.ok(west + 30 < middle && middle + 30 < east, `${[west, middle, east]}`);
});

test("any guesses are all on the map, and no two dots touch", () => {
  const random = seeded(1);
  for (let round = 0; round < 300; round++) {
    const reach = random() ** 3;
    const [lon, lat] = [random() * 360, (random() * 150 - 75) * (1 - reach)];
    const points = Array.from({ length: 1 + (round % 25) }, () => ({
      lon: ((lon + random() * 360 * reach) % 360) - 180,
      lat: lat + (random() * 150 - 75) * reach,
    }));
    const frame = frameAround(points, PHONE);
    const spots = points.map((point) => project(frame, point));
    assert.ok(spots.every(inside), `round ${round}`);
    const dots = spread(spots, [], 30, PHONE);
    for (const [at, dot] of dots.entries()) {
      assert.ok(inside(dot));
      assert.ok(dots.slice(at + 1).every(({ x, y }) => Math.hypot(x - dot.x, y - dot.y) >= 30));
    }
  }
});

test("a dot with room stays on its place, and none covers the answer", () => {
  const answer = { x: 200, y: 90 };
  const [free, moved] = spread([{ x: 50, y: 50 }, answer], [answer], 30, PHONE);
  assert.deepEqual(free, { x: 50, y: 50 });
  assert.ok(moved && Math.hypot(moved.x - answer.x, moved.y - answer.y) >= 30);
});

test("one player's dots count turns, and several players' count people", () => {
  const board = (name: string, ...places: string[]) => ({
    name,
    tries: places.map((place) => ({ place, km: 1, miles: 1, direction: null, proximity: 99 })),
  });
  const numbers = (...boards: ReturnType<typeof board>[]) =>
    dotsOf(boards).map((dot) => dot.number);
  assert.deepEqual(numbers(board("Ada", "EG", "KE")), [1, 2]);
  assert.deepEqual(numbers(board("Ada", "EG", "KE"), board("Bo", "TZ", "EG")), [2, 1, 1]);
});
