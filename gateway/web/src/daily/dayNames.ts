/** How a day's puzzle is named and linked to. */

import { dateInWords } from "../core/i18n/format";
import { language } from "../core/i18n/language";
import { isDay, puzzleNumber } from "./dates";

export const dailyName = ({ title, firstDay }: { title: string; firstDay: string }, day: string) =>
  isDay(day) && day >= firstDay ? `${title} #${puzzleNumber(day, firstDay)}` : title;

export const dayPath = ({ path }: { path: string }, day: string) => `${path}?day=${day}`;

export const dayInWords = (day: string, options: Intl.DateTimeFormatOptions) =>
  dateInWords(new Date(day), language.get(), { ...options, timeZone: "UTC" });
