import { titles } from "../shell/site";
import { useStore } from "../shell/store";
import { shellText } from "../text";
import { Choice } from "../ui/fields";
import { changeSettings, settings } from "./settings";

const LAYOUTS = { qwerty: "QWERTY", azerty: "AZERTY", qwertz: "QWERTZ" };

/** Only the word game draws a keyboard, so the label names it. */
export function KeyboardChoice() {
  return (
    <Choice
      label={`${shellText().settings.layout} (${titles.word})`}
      options={LAYOUTS}
      value={useStore(settings).layout}
      onChange={(layout) => changeSettings({ layout })}
    />
  );
}
