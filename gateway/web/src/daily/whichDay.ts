/** Which daily puzzle the page shows. */

import { ARCHIVE_DAYS, addDays, isDay, localDay } from "./dates";
import { isBegun, isInProgress } from "./round";
import type { Days } from "./save";

/** Until this hour, a reload goes back into the round that midnight interrupted. */
const LATE_NIGHT_HOUR = 3;

export function openingDay(days: Days, now: Date): string {
  const today = localDay(now);
  const yesterday = addDays(today, -1);
  const resume = isInProgress(days[yesterday]) && !isBegun(days[today]);
  return resume && now.getHours() < LATE_NIGHT_HOUR ? yesterday : today;
}

/** Why a day that was asked for by its address cannot be played, if it cannot. */
export function dayProblem(day: string, today: string, firstDay: string) {
  if (!isDay(day)) return "impossible";
  if (day > today) return "future";
  return day < addDays(today, -ARCHIVE_DAYS) || day < firstDay ? "past" : null;
}
