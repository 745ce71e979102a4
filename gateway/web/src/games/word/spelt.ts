import type { WordTry } from "../../core/protocol/messages";

/** A solving try with its word's accents, so that a spelling lesson does not end on ARBOL. */
export function spelt(made: WordTry, spelling?: string | null): WordTry {
  const text = spelling?.toLowerCase().normalize("NFC");
  // Œ and ß take two tiles.
  return /^g+$/.test(made.colours) && text?.length === made.text.length ? { ...made, text } : made;
}
