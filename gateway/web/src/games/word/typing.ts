// What the player's keys do. Keys pressed while a guess is on its way wait, so that none is lost.
import type { Try } from "../../core/protocol/messages";

export const ENTER = "Enter";
export const BACKSPACE = "Backspace";

export interface Typing {
  /** How many letters fill a row. */
  length: number;
  /** The row being typed, or the guess on its way. */
  letters: string;
  sent: boolean;
  /** A letter did not fit. The row is then not the word meant, and the next Enter only says so. */
  overrun: boolean;
  waiting: string[];
}

export const blank = (length: number): Typing => ({
  length,
  letters: "",
  sent: false,
  overrun: false,
  waiting: [],
});

export function press(typing: Typing, key: string): Typing {
  const { length, letters, sent, overrun, waiting } = typing;
  if (sent) return { ...typing, waiting: [...waiting, key] };
  if (key === ENTER)
    return { ...typing, sent: letters.length === length && !overrun, overrun: false };
  const typed = key === BACKSPACE ? letters.slice(0, -1) : letters + key;
  return { ...typing, letters: typed.slice(0, length), overrun: typed.length > length };
}

/** A refused word stays to be corrected, unless the player has already begun another. */
export function answered({ length, letters, waiting }: Typing, accepted: boolean): Typing {
  const first = waiting.findIndex((key) => key !== ENTER);
  const keys = first < 0 ? [] : waiting.slice(first);
  const mending = !accepted && (keys[0] ?? BACKSPACE) === BACKSPACE;
  return keys.reduce(press, { ...blank(length), letters: mending ? letters : "" });
}

/** The words entered and not yet judged, then the row being typed, if every word is taken. */
export function rowsAhead(typing: Typing): { entered: string[]; draft: string } {
  if (!typing.sent) return { entered: [], draft: typing.letters };
  const { entered, draft } = rowsAhead(answered(typing, true));
  return { entered: [typing.letters, ...entered], draft };
}

export const withoutDraft = (typing: Typing): Typing =>
  Array<string>(typing.length).fill(BACKSPACE).reduce(press, typing);

const WORST_TO_BEST = "-yg";

/** Each letter's best colour so far. */
export function keyColours(tries: Try[]): Record<string, string> {
  const best: Record<string, string> = {};
  for (const made of tries) {
    if (!("colours" in made)) continue;
    for (const [at, letter] of [...made.text].entries()) {
      const colour = made.colours.charAt(at);
      const known = WORST_TO_BEST.indexOf(best[letter] ?? "?");
      if (WORST_TO_BEST.indexOf(colour) > known) best[letter] = colour;
    }
  }
  return best;
}
