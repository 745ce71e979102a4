import { changeSettings, settings } from "../../core/settings";
import { titles } from "../../core/site";
import { useStore } from "../../core/store";
import { coreText } from "../../core/text";
import { Choice } from "../../ui/fields";

const LAYOUTS = { qwerty: "QWERTY", azerty: "AZERTY", qwertz: "QWERTZ" };

/** Only the word game draws a keyboard, so the label names it. */
export function KeyboardChoice() {
  const t = coreText().settings;
  return (
    <Choice
      label={`${t.layout} (${titles.word})`}
      options={{ usual: t.usualLayout, ...LAYOUTS }}
      value={useStore(settings).layout ?? "usual"}
      onChange={(layout) => changeSettings({ layout: layout === "usual" ? null : layout })}
    />
  );
}
