// Works out from esbuild's account of a build which scripts each page needs before it can draw.

const MAIN = "src/app/main.tsx";
const PARTS = {
  home: MAIN,
  room: "src/room/RoomPage.tsx",
  worldle: "src/app/dailies/WorldlePage.tsx",
  word: "src/app/dailies/WordPage.tsx",
};
const TRANSLATION = /\/text\/(\w\w)\.ts$/;

/** By part and then by language, every script but the main one, which the page names itself. */
export function preloads(outputs, address) {
  const built = (source) =>
    Object.keys(outputs).find((file) => outputs[file].entryPoint === source);
  const imports = (file, kind) =>
    outputs[file].imports.filter((each) => each.kind === kind).map((each) => each.path);

  function byLanguage(source) {
    const code = new Set([built(MAIN), built(source)]);
    for (const file of code) for (const chunk of imports(file, "import-statement")) code.add(chunk);
    const lazy = [...code].flatMap((file) => imports(file, "dynamic-import"));
    code.delete(built(MAIN));
    const scripts = { en: [...code].map(address) };
    for (const file of lazy) {
      const language = TRANSLATION.exec(outputs[file].entryPoint)?.[1];
      if (language) scripts[language] = [...(scripts[language] ?? scripts.en), address(file)];
    }
    return scripts;
  }
  return Object.fromEntries(
    Object.entries(PARTS).map(([part, source]) => [part, byLanguage(source)]),
  );
}
