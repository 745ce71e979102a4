import { loadTexts } from "../core/i18n/catalogue";
import { language } from "../core/i18n/language";
import { settings } from "../core/settings";
import { coreText } from "../core/text";
import { reloadIfUpgraded } from "../core/upgrade";
import { toast } from "../ui/notices";

const darkDevice = matchMedia("(prefers-color-scheme: dark)");
const root = document.documentElement;

async function apply() {
  const { theme, contrast, reducedMotion, language: wanted } = settings.get();
  root.dataset.theme = theme === "system" ? (darkDevice.matches ? "dark" : "light") : theme;
  root.toggleAttribute("data-contrast", contrast);
  root.toggleAttribute("data-still", reducedMotion);
  try {
    await loadTexts(wanted);
  } catch {
    await loadTexts(language.get());
    await reloadIfUpgraded();
    toast(coreText().errors.offline);
  }
  root.lang = language.get();
  // It draws the offline page, and cannot read the settings. Only secure pages have one.
  navigator.serviceWorker?.register(`service-worker.js?lang=${root.lang}`).catch(() => {});
}

/** Keeps the page's look and language as the settings say. Resolves once they first do. */
export function followSettings() {
  settings.subscribe(apply);
  darkDevice.addEventListener("change", apply);
  return apply();
}
