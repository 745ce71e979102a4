// What the daily mechanism needs from a game. It knows nothing else about one.
import type { ComponentType } from "preact";
import type { Round } from "./round";
import type { SaveStore } from "./saveStore";

export interface DailyGame<R extends Round> {
  title: string;
  /** The page's path. */
  path: string;
  /** The path of the game's practice, if it has one. */
  practicePath?: string;
  /** The day of puzzle number 1. */
  firstDay: string;
  saves: SaveStore<R>;
  /** Whose statistics these are, where the page has several. */
  statsTitle?: string;
  /** The game's own statistics, shown under the common ones. */
  Figures?: ComponentType;
  /** The label of the countdown to tomorrow, and the game's own words for a day's "puzzle". */
  text(): { nextIn: string; playToday?: string; puzzleOf?(date: string): string; noGames?: string };
}
