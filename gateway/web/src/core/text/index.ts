import type { Refused } from "../api";
import { catalogue } from "../i18n/catalogue";
import en from "./en";

export const coreText = catalogue(en, {
  fr: () => import("./fr"),
  es: () => import("./es"),
  de: () => import("./de"),
  pt: () => import("./pt"),
});

/** A refusal in the player's language, from its code and details. */
export function errorText(error: unknown): string {
  const { code, details = {} } = error as Partial<Refused>;
  const t = coreText();
  const { reason, letter, position, count, available } = details;
  if (code === "hard_mode") {
    const shown = String(letter).toUpperCase();
    const rule = position
      ? t.keepLetter(shown, Number(position))
      : t.useLetter(shown, Number(count));
    return `${t.hardMode} ${rule}`;
  }
  if (details.field === "language" && Array.isArray(details.items)) {
    return t.notInLanguage(details.items.slice(0, 3).join(", "));
  }
  if (reason === "too_few") return t.tooFew(Number(available));
  const known: Record<string, string> = t.errors;
  return known[String(reason)] ?? known[String(code)] ?? t.errors.invalid;
}
