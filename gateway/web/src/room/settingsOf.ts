import type { GameSettings, SettingsChange } from "../core/protocol/messages";

/** What gives a new room the same game, but for an own list. */
export function settingsOf(settings: GameSettings): SettingsChange {
  const { game, mode, puzzles, minutes, rounds, seconds, reveal, hard, regions, pool, names } =
    settings;
  const { language, letters, dictionary } = settings;
  const words = { language, letters, dictionary };
  return {
    ...words,
    game,
    mode,
    puzzles,
    minutes,
    rounds,
    seconds,
    reveal,
    hard,
    regions,
    pool,
    names,
  };
}
