// What the daily mechanism needs from a game. It knows nothing else about one.
import type { ComponentType } from "preact";
import type { Round } from "./round";
import type { ImportOutcome } from "./saveFile";
import type { SaveStore } from "./saveStore";

export interface DailyGame<R extends Round> {
  title: string;
  /** The page's path. Practice is at `/practice` under it. */
  path: string;
  /** The day of puzzle number 1. */
  firstDay: string;
  saves: SaveStore<R>;
  /** Merges the text into the save, if it is one. */
  importText(text: string): Promise<ImportOutcome<R>>;
  /** The game's own statistics, shown under the common ones. */
  Figures?: ComponentType;
  /** The labels of the countdown to tomorrow, and of the button for another practice round. */
  text(): { nextIn: string; nextPractice: string };
}
