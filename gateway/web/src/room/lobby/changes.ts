// Keeps the settings playable, whatever the host changes and in whatever order.
import { type GameSettings, MODES, type SettingsChange } from "../../core/protocol/messages";
import { MOST_DAYS } from "../../core/protocol/rules";

export const MOST_PUZZLES = 50;
const MOST_PER_DAY = 10;

/** The settings as they will be once the server has taken the change. */
export function changed(settings: GameSettings, change: SettingsChange): GameSettings {
  const { answers, ...part } = change;
  const next = { ...settings, ...part };
  if (answers) next.puzzles = next.rounds = answers.length;
  if (answers !== undefined || part.game) next.custom = !!answers;
  if (next.custom && !answers) next.puzzles = settings.puzzles;
  if (!next.days) next.per_day = 0;
  if (next.per_day && !next.custom) next.puzzles = Math.min(next.days * next.per_day, MOST_PUZZLES);
  return next;
}

/** How many puzzles a day a league of that many days can have. */
export function perDayRange({ custom, puzzles }: GameSettings, days: number) {
  return {
    min: custom ? Math.ceil(puzzles / days) : 1,
    max: custom ? MOST_PER_DAY : Math.min(MOST_PER_DAY, Math.floor(MOST_PUZZLES / days)),
  };
}

/** The numbers of days for which this game can stay open. */
export function possibleDays(settings: GameSettings) {
  return Array.from({ length: MOST_DAYS }, (_, at) => at + 1).filter((days) => {
    const { min, max } = perDayRange(settings, days);
    return !settings.per_day || min <= max;
  });
}

/** `change`, and whatever must change with it. */
export function completed(settings: GameSettings, change: SettingsChange): SettingsChange {
  const next = changed(settings, change);
  const whole = { ...change };
  if (next.days && !MODES[next.mode].staysOpen) whole.mode = "marathon";
  if (next.per_day) {
    const possible = possibleDays(next);
    const days = possible.find((each) => each >= next.days) ?? MOST_DAYS;
    const { min, max } = perDayRange(next, days);
    const perDay = Math.min(max, Math.max(min, next.per_day));
    if (days !== next.days) whole.days = days;
    if (perDay !== next.per_day) whole.per_day = perDay;
  }
  return whole;
}
