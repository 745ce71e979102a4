import { type Language, language } from "./language";

type Translation = Exclude<Language, "en">;

const loaders: ((wanted: Translation) => Promise<void>)[] = [];
let wanted: Language = "en";

/**
 * One feature's text. Returns the function that gives it in the language on screen. A translation
 * is declared as `typeof english`, so a missing key is a type error.
 */
export function catalogue<Text>(
  english: Text,
  translations: Record<Translation, () => Promise<{ default: NoInfer<Text> }>>,
): () => Text {
  const loaded: Partial<Record<Language, Text>> = {};
  loaders.push(async (name) => {
    loaded[name] ??= (await translations[name]()).default;
  });
  return () => loaded[language.get()] ?? english;
}

/** Loads every catalogue met so far in the wanted language, then shows that language. */
export async function loadTexts(next: Language = wanted) {
  wanted = next;
  if (next !== "en") await Promise.all(loaders.map((load) => load(next)));
  if (wanted === next && language.get() !== next) language.set(next);
}
