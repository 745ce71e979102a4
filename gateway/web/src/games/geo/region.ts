export type Unit = "km" | "miles";

/** Miles only where the locale names such a region: a bare `en` could be anywhere. */
export const regionalUnit = (locale: string): Unit =>
  /^[a-z]+(-[a-z]{4})?-(US|GB|LR|MM)(-|$)/i.test(locale) ? "miles" : "km";
