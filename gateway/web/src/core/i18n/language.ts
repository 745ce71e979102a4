import { createStore } from "../store";

export const LANGUAGES = {
  en: "English",
  fr: "Français",
  es: "Español",
  de: "Deutsch",
  pt: "Português",
};
export type Language = keyof typeof LANGUAGES;

/** The language on screen. It follows the setting once that language's text has loaded. */
export const language = createStore<Language>("en");

export function preferredLanguage(locales: readonly string[]): Language {
  const bases = locales.map((locale) => locale.toLowerCase().split("-")[0] ?? "");
  return (bases.find((base) => Object.hasOwn(LANGUAGES, base)) as Language | undefined) ?? "en";
}
