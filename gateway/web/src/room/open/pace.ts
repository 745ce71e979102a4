import type { GameSettings } from "../../core/protocol/messages";
import { roomText } from "../text";

type League = Pick<GameSettings, "game"> &
  Partial<Pick<GameSettings, "days" | "per_day" | "puzzles">>;

/** The last day with a new puzzle, for a league whose puzzles run out before its days do. */
export function lastDayIfEarly({ days = 0, per_day, puzzles }: League) {
  const last = per_day && puzzles ? Math.ceil(puzzles / per_day) : days;
  return last < days ? last : undefined;
}

/** "2 words a day", or "2 words a day until day 2" */
export function paceOf(league: League) {
  const { setup, overDays: t } = roomText();
  const { game, per_day = 0, puzzles = per_day } = league;
  const pace = t.eachDay(setup.count[game](Math.min(per_day, puzzles)));
  const last = lastDayIfEarly(league);
  return last ? `${pace} ${t.untilDay(last)}` : pace;
}
