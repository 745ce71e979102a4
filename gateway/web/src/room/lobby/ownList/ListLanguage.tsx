import { useRef } from "preact/hooks";
import { LANGUAGES, type Language, language as ofPage } from "../../../core/i18n/language";
import { Button } from "../../../ui/Button";
import { Select } from "../../../ui/fields";
import { listText } from "./text";

interface Props {
  ofRoom: Language;
  language: Language;
  likelier?: Language | null;
  onChange(language: Language): void;
}

/** As it stands in a sentence of the page's language. */
export const languageName = (language: Language) =>
  new Intl.DisplayNames(ofPage.get(), { type: "language" }).of(language) ?? language;

/** Nothing, until the list seems to be in another language than the room. */
export function ListLanguage({ ofRoom, language, likelier, onChange }: Props) {
  const t = listText().language;
  const changed = useRef(false);
  const box = useRef<HTMLDivElement>(null);
  changed.current ||= language !== ofRoom;
  const offer = likelier !== language && likelier;
  return (
    <div ref={box} class="list-language stack" tabIndex={-1} aria-live="polite">
      {changed.current && (
        <Select label={t.label} options={LANGUAGES} value={language} onChange={onChange} />
      )}
      {offer && (
        <p class="list-offer">
          {t.seems(languageName(offer))}
          <Button
            onClick={() => {
              box.current?.focus({ preventScroll: true });
              onChange(offer);
            }}
          >
            {t.switchTo(languageName(offer))}
          </Button>
        </p>
      )}
    </div>
  );
}
