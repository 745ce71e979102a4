// The on-screen keyboard's rows of letters.
import type { Language } from "../../core/i18n/language";
import type { Settings } from "../../core/settings";
import type { Lexicon } from "./lexicon";

export type Layout = NonNullable<Settings["layout"]>;

/** With every language's letters. AZERTY's middle row is full, so they go on its last. */
const ROWS: Record<Layout, string[]> = {
  qwerty: ["qwertyuiopü", "asdfghjklñöä", "zxcvbnm"],
  azerty: ["azertyuiopü", "qsdfghjklm", "wxcvbnñöä"],
  qwertz: ["qwertzuiopü", "asdfghjklñöä", "yxcvbnm"],
};

const USUAL: Partial<Record<Language, Layout>> = { fr: "azerty", de: "qwertz" };

/** The words' own layout. English needs none of its own, so it takes the one the player knows. */
export const usualLayout = (words: Language, page: Language): Layout =>
  USUAL[words === "en" ? page : words] ?? "qwerty";

export const keyRows = (layout: Layout, { alphabet }: Lexicon) =>
  ROWS[layout].map((row) => [...row].filter((letter) => alphabet.includes(letter)));
