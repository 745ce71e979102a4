import type { Refused } from "../../core/api";
import { errorText } from "../../core/text";
import type { Lexicon } from "./lexicon";
import { wordText } from "./text";

export const foreignLetterText = (letter: string, { display, extra }: Lexicon) =>
  wordText().foreignLetter(display(letter), [...display(extra)].map((own) => `, ${own}`).join(""));

/** Why the server refused a guess, in the player's language. */
export function refusalText(error: unknown, lexicon: Lexicon): string {
  const { code, details = {} } = error as Partial<Refused>;
  if (code === "offline") return wordText().offline;
  if (code !== "not_a_word") return errorText(error);
  if (details.reason === "letter") return foreignLetterText(String(details.letter), lexicon);
  return wordText().notAWord(lexicon.language);
}
