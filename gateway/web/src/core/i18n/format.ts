import { language } from "./language";

/** Making an Intl object is slow, and a leaderboard formats hundreds of numbers. */
function perLanguage<T>(make: (locale: string) => T) {
  const made: Record<string, T> = {};
  return () => (made[language.get()] ??= make(language.get()));
}

const numbers = perLanguage((locale) => new Intl.NumberFormat(locale));
const plurals = perLanguage((locale) => new Intl.PluralRules(locale));
const ordinals = perLanguage((locale) => new Intl.PluralRules(locale, { type: "ordinal" }));

export const number = (value: number, options?: Intl.NumberFormatOptions) =>
  options ? value.toLocaleString(language.get(), options) : numbers().format(value);

/** `plural(3, "# try", "# tries")` is "3 tries". */
export const plural = (count: number, one: string, other: string) =>
  (plurals().select(count) === "one" ? one : other).replace("#", number(count));

/** `endings` go by the ordinal categories of the language. */
export const ordinal = (place: number, endings: Partial<Record<Intl.LDMLPluralRule, string>>) =>
  `${place}${endings[ordinals().select(place)]}`;

export const percent = (value: number) => number(value / 100, { style: "percent" });

/** A date with its month in words. Intl does not know that French writes "1er décembre". */
export function dateInWords(at: Date, locale: string, options: Intl.DateTimeFormatOptions) {
  const format = new Intl.DateTimeFormat(locale, options);
  if (!locale.startsWith("fr")) return format.format(at);
  return format
    .formatToParts(at)
    .map(({ type, value }) => (type === "day" && value === "1" ? "1er" : value))
    .join("");
}
