/** Days are `YYYY-MM-DD` in the player's own time zone; arithmetic on them is done in UTC. */

export const ARCHIVE_DAYS = 30;
const DAY_MS = 86_400_000;

const utcDay = (time: number) => new Date(time).toISOString().slice(0, 10);

export const localDay = (now: Date) =>
  utcDay(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));

export const addDays = (day: string, count: number) => utcDay(Date.parse(day) + count * DAY_MS);

export const isDay = (text: string) =>
  /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text;

export const puzzleNumber = (day: string, firstDay: string) =>
  (Date.parse(day) - Date.parse(firstDay)) / DAY_MS + 1;

/** Asks the calendar for tomorrow, so days of 23 and 25 hours come out right. */
export const untilMidnight = (now: Date) =>
  new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1).getTime() - now.getTime();

export function clockText(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  return [seconds / 3600, (seconds / 60) % 60, seconds % 60]
    .map((part) => String(Math.floor(part)).padStart(2, "0"))
    .join(":");
}

/** The days before today that can still be played, latest first. */
export const archiveDays = (today: string, firstDay: string) =>
  Array.from({ length: ARCHIVE_DAYS }, (_, back) => addDays(today, -back - 1)).filter(
    (day) => day >= firstDay,
  );
