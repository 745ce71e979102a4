import { LANGUAGES, type Language, preferredLanguage } from "./i18n/language";
import { isRecord, saved } from "./storage";
import { createStore } from "./store";

const ON_OFF = [true, false];
const ALLOWED = {
  theme: ["system", "light", "dark"] as const,
  contrast: ON_OFF,
  sound: ON_OFF,
  vibration: ON_OFF,
  reducedMotion: ON_OFF,
  language: Object.keys(LANGUAGES) as Language[],
  /** Null: the one that goes with the words' language. */
  layout: ["qwerty", "azerty", "qwertz", null] as const,
  /** Null: the unit of the browser's region. */
  units: ["km", "miles", null] as const,
  hide: ON_OFF,
  rotate: ON_OFF,
  /** Hard mode in the daily word. */
  hard: ON_OFF,
};

export type Settings = { [Name in keyof typeof ALLOWED]: (typeof ALLOWED)[Name][number] };

/** Only choices are saved, so that the rest goes on following the device. */
const save = saved<Partial<Settings>>("settings", 1, (data) => {
  if (!isRecord(data)) return null;
  const valid = Object.entries(ALLOWED).filter(([name, values]) =>
    values.some((value) => value === data[name]),
  );
  return Object.fromEntries(valid.map(([name]) => [name, data[name]]));
});

export const chosenSettings = () => save.read() ?? {};

const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");
const moreContrast = matchMedia("(prefers-contrast: more)");

function current(): Settings {
  const chosen = chosenSettings();
  const language = chosen.language ?? preferredLanguage(navigator.languages);
  return {
    theme: "system",
    contrast: moreContrast.matches,
    sound: false,
    vibration: true,
    reducedMotion: lessMotion.matches,
    language,
    layout: null,
    units: null,
    hide: false,
    rotate: false,
    hard: false,
    ...chosen,
  };
}

export const settings = createStore(current());

const refresh = () => settings.set(current());
save.watch(refresh);
lessMotion.addEventListener("change", refresh);
moreContrast.addEventListener("change", refresh);

export function changeSettings(change: Partial<Settings>) {
  save.write({ ...chosenSettings(), ...change });
  refresh();
}
