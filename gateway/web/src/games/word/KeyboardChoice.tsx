import { changeSettings, settings } from "../../core/settings";
import { titles } from "../../core/site";
import { useStore } from "../../core/store";
import { coreText } from "../../core/text";
import { Choice } from "../../ui/fields";

const LAYOUTS = { qwerty: "QWERTY", azerty: "AZERTY", qwertz: "QWERTZ" };

/** `named` on a page of both games: only the word game draws a keyboard, so the label names it. */
export function KeyboardChoice({ named = false }) {
  const t = coreText().settings;
  return (
    <Choice
      label={named ? `${t.layout} (${titles.word})` : t.layout}
      options={{ usual: t.usualLayout, ...LAYOUTS }}
      value={useStore(settings).layout ?? "usual"}
      onChange={(layout) => changeSettings({ layout: layout === "usual" ? null : layout })}
    />
  );
}
