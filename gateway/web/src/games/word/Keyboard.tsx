import { language } from "../../core/i18n/language";
import { settings } from "../../core/settings";
import { useStore } from "../../core/store";
import { Icon } from "../../ui/Icon";
import { keyRows, usualLayout } from "./layouts";
import type { Lexicon } from "./lexicon";
import { letterInWords } from "./Tiles";
import { wordText } from "./text";
import { BACKSPACE, ENTER } from "./typing";

interface Props {
  lexicon: Lexicon;
  colours: Record<string, string>;
  /** `pointed` is false when the key was pressed through the real keyboard or a screen reader. */
  onKey(key: string, pointed: boolean): void;
}

export function Keyboard({ lexicon, colours, onKey }: Props) {
  const t = wordText();
  const layout = useStore(settings).layout ?? usualLayout(lexicon.language, language.get());
  const rows = keyRows(layout, lexicon);
  const across = Math.max(...rows.map(({ length }) => length));

  function draw(key: string) {
    const colour = colours[key];
    const action = key === ENTER ? "enter" : key === BACKSPACE && "backspace";
    return (
      <button
        key={key}
        type="button"
        class={`key ${action || ""}`}
        data-colour={colour}
        aria-label={action ? t[action] : colour && letterInWords(lexicon.display(key), colour)}
        onClick={(event) => onKey(key, event.detail > 0)}
      >
        {action ? <Icon name={action} /> : lexicon.display(key)}
      </button>
    );
  }

  return (
    <fieldset
      class="keyboard"
      translate={false}
      aria-label={t.keyboard}
      style={{ "--keys": across }}
    >
      {rows.map((row, index) => (
        <div>{(index === rows.length - 1 ? [ENTER, ...row, BACKSPACE] : row).map(draw)}</div>
      ))}
    </fieldset>
  );
}
