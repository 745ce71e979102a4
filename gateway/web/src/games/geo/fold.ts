/** Spelling that does not matter in a place name. samples/folding.json holds the server to the same. */

// Unicode decomposition leaves these letters whole.
const PLAIN_LETTERS: Record<string, string> = {
  æ: "ae",
  ð: "d",
  đ: "d",
  ə: "e",
  ħ: "h",
  ı: "i",
  ł: "l",
  ø: "o",
  œ: "oe",
  ß: "ss",
  þ: "th",
  ς: "σ",
};
// Accents, Hebrew and Arabic vowel points, and invisible marks. Indic vowel signs are letters: they stay.
const OPTIONAL_MARKS =
  /[\u0300-\u036f]|[\u0591-\u05bd]|\u05bf|\u05c1|\u05c2|\u05c7|[\u064b-\u065f]|\p{Cf}/gu;
// Unicode counts the apostrophes of Hawaiʻi and Oʻzbekiston as letters.
const SEPARATORS = /(?:[^\p{L}\p{M}\p{N}]|[\u02b9-\u02bf])+/u;
const ARTICLES = new Set("the l la le les el los las der die das o a os as".split(" "));
const CONJUNCTIONS = new Set("and et und y e".split(" "));
const SAINTS = new Set("st ste sankt sainte".split(" "));

/** The words of a text, without case, accents or punctuation. */
export function foldedWords(text: string): string[] {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(OPTIONAL_MARKS, "")
    .replace(/[^ -~]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .replace(/[&+]/g, " and ")
    .split(SEPARATORS)
    .filter(Boolean);
}

/** The same words without a leading article or an inner "and", and with one way to write "saint". */
export function essentialWords(words: string[]): string[] {
  const last = words.length - 1;
  return words
    .filter((word, at) => at === last || !(at === 0 ? ARTICLES : CONJUNCTIONS).has(word))
    .map((word) => (SAINTS.has(word) ? "saint" : word));
}

/** Österreich as it is typed on a keyboard without umlauts. */
export const spellOutUmlauts = (text: string) => text.replace(/[äöü]/gi, (letter) => `${letter}e`);
