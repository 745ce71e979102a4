// Moments days away, in the reader's own time zone.
import { dateInWords } from "../../core/i18n/format";
import { language } from "../../core/i18n/language";

const WITHIN_A_WEEK_MS = 6 * 24 * 3600_000;

/** The page's language as the reader's country writes it: 1 Jan, 18:00 or Jan 1, 6:00 PM. */
const locale = () =>
  navigator.languages.find((tag) => tag.startsWith(`${language.get()}-`)) ?? language.get();

const format = (at: number, options: Intl.DateTimeFormatOptions) =>
  dateInWords(new Date(at), locale(), options);

/** 05:13 or 5:13 AM. Left to itself, a browser pads the hour beside some dates and not others. */
function timeOfDay() {
  const { hour12 } = new Intl.DateTimeFormat(locale(), { hour: "numeric" }).resolvedOptions();
  return { hour: hour12 ? "numeric" : "2-digit", minute: "2-digit" } as const;
}

/** "Friday 1 January at 18:00" */
export const longDate = (at: number) =>
  format(at, { weekday: "long", day: "numeric", month: "long", ...timeOfDay() });

/** "Fri 1 Jan, 18:00" */
export const shortDate = (at: number) =>
  format(at, { weekday: "short", day: "numeric", month: "short", ...timeOfDay() });

/** "Fri 1 Jan" */
export const weekdayDate = (at: number) =>
  format(at, { weekday: "short", day: "numeric", month: "short" });

/** "1 Jan" */
export const calendarDate = (at: number) => format(at, { day: "numeric", month: "short" });

/** "Fri 18:00", or "1 Jan" where the weekday could mean two days. */
export const briefDate = (at: number, now: number) =>
  at - now < WITHIN_A_WEEK_MS ? format(at, { weekday: "short", ...timeOfDay() }) : calendarDate(at);
