// esbuild makes a chunk for each set of entry points that share a module, so every lazy part cut
// the pages into more and smaller files, which compress badly. Here a lazy part imports all that
// is loaded before it anyway. Those modules then have the same entry points, and stay together.
import * as fs from "node:fs";
import * as path from "node:path";

const LAZY = /\blazy\(\s*\(\) => import\("([^"]+)"\)/g;

const filesIn = (folder) =>
  fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const file = path.join(folder, entry.name);
    return entry.isDirectory() ? filesIn(file) : [file];
  });

/** By the file of each lazy part, the pages that have been loaded before it. */
function pagesOfParts(src) {
  const pages = new Map();
  for (const file of filesIn(src).filter((each) => each.endsWith(".tsx"))) {
    const inRoom = file.startsWith(path.join(src, "room", path.sep));
    const before = ["app/App.tsx", ...(inRoom ? ["room/RoomPage.tsx"] : [])];
    for (const [, part] of fs.readFileSync(file, "utf8").matchAll(LAZY)) {
      pages.set(path.resolve(path.dirname(file), `${part}.tsx`), before);
    }
  }
  return pages;
}

export const fewerChunks = (src) => ({
  name: "fewer-chunks",
  setup(build) {
    let pages;
    build.onStart(() => {
      pages = pagesOfParts(src);
    });
    build.onLoad({ filter: /\.tsx$/ }, ({ path: file }) => {
      const imports = pages
        .get(file)
        ?.map((page) => `import ${JSON.stringify(path.join(src, page))};`);
      return (
        imports && { contents: fs.readFileSync(file, "utf8") + imports.join(""), loader: "tsx" }
      );
    });
  },
});
