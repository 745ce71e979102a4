// What depends on the words' language. The word lists stay on the server.
import type { Language } from "../../core/i18n/language";

/** The length of the daily word, and of a room's words unless its host chooses another. */
export const USUAL_LETTERS = 5;

export interface Lexicon {
  /** A code, for the `lang` attribute. */
  language: Language;
  /** The letters that it has besides a to z. */
  extra: string;
  /** In lower case, with one character for each tile. */
  alphabet: string;
  /** As the server stores and compares a word: lower case, with one character for each tile. */
  fold(typed: string): string;
  /** The tiles that typing this fills. Only English differs from `fold`: a key's accent is dropped. */
  tilesOf(typed: string): string;
  /** In capitals, still with one character for each letter: ß would become SS. */
  display(word: string): string;
}

const TWO_TILES: Record<string, string> = { ß: "ss", œ: "oe", æ: "ae" };

const capital = (letter: string) =>
  letter.toUpperCase().length === 1 ? letter.toUpperCase() : letter;

const lowered = (typed: string) => typed.trim().toLowerCase().normalize("NFC");

/** Accents are dropped, except from the `extra` letters and from those that the language `lacks`. */
function createLexicon(language: Language, extra = "", lacks = ""): Lexicon {
  function tilesFor(letter: string) {
    if ((extra + lacks).includes(letter)) return letter;
    return /^[a-z]/.exec(letter.normalize("NFD"))?.[0] ?? TWO_TILES[letter] ?? letter;
  }
  const tilesOf = (typed: string) => [...lowered(typed)].map(tilesFor).join("");
  return {
    language,
    extra,
    alphabet: `abcdefghijklmnopqrstuvwxyz${extra}`,
    fold: tilesOf,
    tilesOf,
    display: (word) => [...word].map(capital).join(""),
  };
}

export const LEXICONS: Record<Language, Lexicon> = {
  en: { ...createLexicon("en", "", "ñäöü"), fold: lowered },
  es: createLexicon("es", "ñ", "äö"),
  fr: createLexicon("fr"),
  de: createLexicon("de", "äöü", "ñ"),
  pt: createLexicon("pt"),
};

export const ENGLISH = LEXICONS.en;
