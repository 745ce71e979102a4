import type { WordTry } from "../../core/protocol/messages";
import type { Store } from "../../core/store";

/** One word to guess, in a room or anywhere else. */
export interface Puzzle {
  /** Differs from the last puzzle's. What was typed on that one is dropped. */
  id: string;
  letters: number;
  tries: WordTry[];
  /** It takes guesses. */
  open: boolean;
  hint?: string | null;
  /** The answer with its accents, once it may be shown. */
  spelling?: string | null;
}

export interface Playing {
  /** A store and not a value, because keys can come faster than the page is drawn. */
  puzzle: Pick<Store<Puzzle>, "get" | "subscribe">;
  /** Resolves once `puzzle` has the try. A `Refused` is shown, and leaves the word to be mended. */
  guess(text: string): Promise<WordTry>;
}
