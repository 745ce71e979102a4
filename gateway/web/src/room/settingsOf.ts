import type { GameSettings, SettingsChange } from "../core/protocol/messages";
import { completed } from "./lobby/changes";

/** What gives a new room the same game, but for an own list. */
export function settingsOf(settings: GameSettings): SettingsChange {
  const { game, mode, puzzles, minutes, rounds, seconds, reveal, hard, regions, pool, names } =
    settings;
  const { language, letters, dictionary, days, per_day } = settings;
  const words = { language, letters, dictionary };
  return {
    ...words,
    // A list that was dropped may have left too many puzzles a day.
    ...(days > 0 && { days, per_day, ...completed(settings, {}) }),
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
    clue: settings.clue,
    names,
    advance: settings.advance,
    ranks: settings.ranks,
    reactions: settings.reactions,
    teams: settings.teams as SettingsChange["teams"],
  };
}
