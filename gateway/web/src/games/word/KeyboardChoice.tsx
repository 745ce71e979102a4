import { changeSettings, settings } from "../../core/settings";
import { titles } from "../../core/site";
import { useStore } from "../../core/store";
import { coreText } from "../../core/text";
import { Choice } from "../../ui/fields";

const LAYOUTS = { qwerty: "QWERTY", azerty: "AZERTY", qwertz: "QWERTZ" };

/** Only the word game draws a keyboard, so the label names it. */
export function KeyboardChoice() {
  return (
    <Choice
      label={`${coreText().settings.layout} (${titles.word})`}
      options={LAYOUTS}
      value={useStore(settings).layout}
      onChange={(layout) => changeSettings({ layout })}
    />
  );
}
