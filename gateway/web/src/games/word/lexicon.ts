// What depends on a word's language and length. The word lists stay on the server.
import type { Settings } from "../../core/settings";

interface Spelling {
  /** A code, for the `lang` attribute. */
  language: string;
  /** In lower case, with one character for each tile. */
  alphabet: string;
  length: number;
  /** The on-screen keyboard's rows of letters, for each layout that a player can choose. */
  layouts: Record<Settings["layout"], string[]>;
}

export interface Lexicon extends Spelling {
  /** The letter that a key types: its own if the alphabet has it, or else without its accent. */
  foldKey(key: string): string | undefined;
  /** In capitals, still with one character for each tile: ß would become SS. */
  display(word: string): string;
}

export function createLexicon(spelling: Spelling): Lexicon {
  const letters = new Set(spelling.alphabet);
  const capital = (letter: string) =>
    letter.toUpperCase().length === 1 ? letter.toUpperCase() : letter;
  return {
    ...spelling,
    foldKey(key) {
      const lower = key.toLowerCase();
      const forms = [lower.normalize("NFC"), lower.normalize("NFD").replace(/\p{M}+$/u, "")];
      return forms.find((form) => letters.has(form));
    },
    display: (word) => [...word].map(capital).join(""),
  };
}

export const ENGLISH = createLexicon({
  language: "en",
  alphabet: "abcdefghijklmnopqrstuvwxyz",
  length: 5,
  layouts: {
    qwerty: ["qwertyuiop", "asdfghjkl", "zxcvbnm"],
    azerty: ["azertyuiop", "qsdfghjklm", "wxcvbn"],
    qwertz: ["qwertzuiop", "asdfghjkl", "yxcvbnm"],
  },
});
