// Runs src/**/*.test.ts with Node's own test runner. Arguments keep the paths that contain them.
import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import * as os from "node:os";
import * as path from "node:path";
import * as esbuild from "esbuild";

const filesUnder = (folder) =>
  fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const name = path.join(folder, entry.name);
    return entry.isDirectory() ? filesUnder(name) : [name];
  });

const wanted = process.argv.slice(2);
const tests = filesUnder("src").filter(
  (file) => file.endsWith(".test.ts") && (!wanted.length || wanted.some((w) => file.includes(w))),
);
if (!tests.length) throw new Error("No test file matches.");

const outdir = fs.mkdtempSync(path.join(os.tmpdir(), "sixtries-web-"));
try {
  await esbuild.build({
    entryPoints: tests,
    outdir,
    outExtension: { ".js": ".mjs" },
    loader: { ".css": "empty" },
    platform: "node",
    format: "esm",
    bundle: true,
  });
  const run = spawnSync(process.execPath, ["--test", ...filesUnder(outdir)], { stdio: "inherit" });
  process.exitCode = run.status ?? 1;
} finally {
  fs.rmSync(outdir, { recursive: true });
}
