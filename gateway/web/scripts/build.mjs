// Builds the pages into the gateway's package. A running gateway may be serving that folder, so
// every file appears whole, the page comes last, and the last build's files stay for a while.
import * as fs from "node:fs";
import * as path from "node:path";
import { fileURLToPath } from "node:url";
import { brotliCompressSync, gzipSync } from "node:zlib";
import * as esbuild from "esbuild";
import { fewerChunks } from "./chunks.mjs";
import { lazyStyles } from "./lazy-styles.mjs";
import { preloads } from "./preload.mjs";

const web = fileURLToPath(new URL("..", import.meta.url));
const out = path.join(web, "../sixtries_gateway/static");
const assets = path.join(out, "assets");
const KEEP_OLD_MS = 10 * 60 * 1000;

function publish(file, contents) {
  const draft = `${file}.${process.pid}.tmp`;
  fs.writeFileSync(draft, contents);
  fs.renameSync(draft, file);
}

function publishAsset(file, contents) {
  if (/\.(js|css)$/.test(file)) {
    publish(`${file}.gz`, gzipSync(contents, { level: 9 }));
    publish(`${file}.br`, brotliCompressSync(contents));
  }
  publish(file, contents);
}

function dropOldAssets() {
  for (const name of fs.readdirSync(assets)) {
    const file = path.join(assets, name);
    const written = fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    if (Date.now() - written > KEEP_OLD_MS) fs.rmSync(file, { force: true });
  }
}

/** What the bundle holds of other people's work must come with their licences. */
function licences(source) {
  const names = Object.keys(JSON.parse(source("package.json")).dependencies);
  return names.map((name) => `${name}\n\n${source(`node_modules/${name}/LICENSE`)}`).join("\n\n\n");
}

function publishBuild({ outputFiles, metafile }) {
  const address = (file) => `assets/${path.basename(file)}`;
  const [script, main] = Object.entries(metafile.outputs).find(
    ([, output]) => output.entryPoint === "src/app/main.tsx",
  );
  const styles = address(main.cssBundle);
  // The first stylesheet already holds the rules of every lazy chunk.
  const repeated = Object.values(metafile.outputs)
    .flatMap(({ cssBundle }) => (cssBundle ? address(cssBundle) : []))
    .filter((sheet) => sheet !== styles);
  const files = outputFiles.filter((file) => !repeated.includes(address(file.path)));
  fs.mkdirSync(assets, { recursive: true });
  for (const file of files) publishAsset(file.path, file.contents);

  const links = [
    `<link rel="stylesheet" href="${styles}">`,
    `<script type="module" src="${address(script)}"></script>`,
  ];
  const source = (name) => fs.readFileSync(path.join(web, name));
  for (const name of fs.readdirSync(path.join(web, "public"))) {
    publish(path.join(out, name), source(`public/${name}`));
  }
  publish(path.join(out, "licences.txt"), licences(source));
  const current = files.map((file) => address(file.path));
  publish(path.join(out, "assets.json"), JSON.stringify(current));
  publish(path.join(out, "preload.json"), JSON.stringify(preloads(metafile.outputs, address)));
  const page = source("index.html").toString().replace("<!-- assets -->", links.join("\n"));
  publish(path.join(out, "index.html"), page);
  dropOldAssets();
}

const publisher = {
  name: "publish",
  setup: (build) => build.onEnd((result) => void (result.errors.length || publishBuild(result))),
};

const options = {
  absWorkingDir: web,
  entryPoints: ["src/app/main.tsx"],
  outdir: assets,
  entryNames: "[name]-[hash]",
  loader: { ".woff2": "file" },
  format: "esm",
  // The oldest browsers that work. public/old-browser.js tells older ones the same numbers.
  target: ["es2022", "safari15.4", "ios15.4", "chrome104", "firefox98"],
  // Such as a lookbehind, which esbuild would leave to throw in the browser.
  logOverride: { "unsupported-regexp": "error" },
  // All of them have \p{...}; esbuild counts only those with the latest Unicode tables.
  supported: { "regexp-unicode-property-escapes": true },
  charset: "utf8",
  bundle: true,
  splitting: true,
  minify: true,
  metafile: true,
  write: false,
  logLevel: "warning",
  plugins: [fewerChunks(path.join(web, "src")), lazyStyles, publisher],
};

if (process.argv.includes("--watch")) await (await esbuild.context(options)).watch();
else await esbuild.build(options).catch(() => process.exit(1));
