// Plants an import for each pair of folders in a scratch project, and has Biome judge them.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import * as os from "node:os";
import * as path from "node:path";
import { test } from "node:test";

const SHARED = ["ui", "core"];
const GAMES = ["games/word", "games/geo"];
const MAY_IMPORT: Record<string, string[]> = {
  app: ["room", "daily", "daily/geo", "daily/word", "site", ...GAMES, ...SHARED],
  room: ["site", ...GAMES, ...SHARED],
  "daily/geo": ["daily", "games/geo", ...SHARED],
  "daily/word": ["daily", "games/word", ...SHARED],
  daily: SHARED,
  site: [...GAMES, ...SHARED],
  "games/word": SHARED,
  "games/geo": SHARED,
  ui: ["core"],
  core: [],
};
const folders = Object.keys(MAY_IMPORT);

test("every top folder has its place in the layers", () => {
  const known = new Set(folders.map((folder) => folder.split("/")[0]));
  assert.deepEqual(
    fs
      .readdirSync("src")
      .filter((name) => !name.startsWith("."))
      .sort(),
    [...known].sort(),
  );
});

test("the linter refuses exactly the imports that go against the layers", () => {
  const project = fs.mkdtempSync(path.join(os.tmpdir(), "sixtries-layers-"));
  const forbidden: string[] = [];
  try {
    fs.copyFileSync("biome.json", path.join(project, "biome.json"));
    for (const from of folders) {
      fs.mkdirSync(path.join(project, "src", from), { recursive: true });
      for (const to of folders.filter((folder) => folder !== from)) {
        const file = `src/${from}/to-${to.replace("/", "-")}.ts`;
        const target = `${path.relative(from, to)}/planted`.replace(/^(?=\w)/, "./");
        fs.writeFileSync(path.join(project, file), `export * from "${target}";\n`);
        if (!MAY_IMPORT[from]?.includes(to)) forbidden.push(file);
      }
    }
    const biome = path.resolve("node_modules/.bin/biome");
    const options = { cwd: project, encoding: "utf8" } as const;
    const { stdout } = spawnSync(
      biome,
      ["lint", "--reporter=github", "--max-diagnostics=none"],
      options,
    );
    const refused = [...stdout.matchAll(/noRestrictedImports,file=[^,]*?(src\/[^,]+)/g)];
    assert.deepEqual(refused.map(([, file]) => file).sort(), forbidden.sort());
  } finally {
    fs.rmSync(project, { recursive: true });
  }
});
