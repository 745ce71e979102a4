import { LANGUAGES, language as pageLanguage } from "../../core/i18n/language";
import type { GameSettings } from "../../core/protocol/messages";
import { Choice, Select, Switch } from "../../ui/fields";
import type { Facts, SettingsProps } from "../game";
import { USUAL_LETTERS } from "./lexicon";
import { wordText } from "./text";

const DRAWN_LENGTHS = [4, 5, 6, 7, 8];

/** The language if it is not the page's, and the length if it is not five. */
export function wordFacts({
  language = "en",
  letters = USUAL_LETTERS,
  dictionary,
}: Facts): string[] {
  const t = wordText();
  const length = letters === "any" ? t.setup.anyLength : t.letters(letters);
  return [
    language !== pageLanguage.get() && t.setup.wordsIn(language),
    letters !== USUAL_LETTERS && length,
    dictionary === false && t.setup.anyLetters,
  ].filter((fact) => fact !== false);
}

export function WordSettings({ settings, change }: SettingsProps) {
  const t = wordText().setup;
  const lengths = Object.fromEntries(DRAWN_LENGTHS.map((length) => [length, `${length}`]));
  return (
    <>
      <Select
        label={t.language}
        options={LANGUAGES}
        value={settings.language}
        onChange={(language) => change({ language })}
      />
      {!settings.custom && (
        <Choice<string>
          label={t.letters}
          options={{ ...lengths, any: t.mixed }}
          value={`${settings.letters}`}
          onChange={(to) => change({ letters: (Number(to) || to) as GameSettings["letters"] })}
        />
      )}
      {/* It stays in sight while it is on, also after the list is dropped. */}
      {(settings.custom || !settings.dictionary) && (
        <Switch
          label={t.anyLetters}
          hint={t.anyLettersHint}
          checked={!settings.dictionary}
          onChange={(on) => change({ dictionary: !on })}
        />
      )}
    </>
  );
}
