import { settings } from "../../core/settings";
import { useStore } from "../../core/store";
import { roomText } from "../../room/text";
import { Icon } from "../../ui/Icon";
import { letterInWords } from "./Tiles";
import { BACKSPACE, ENTER } from "./typing";

const LAYOUTS = {
  qwerty: ["qwertyuiop", "asdfghjkl", "zxcvbnm"],
  azerty: ["azertyuiop", "qsdfghjklm", "wxcvbn"],
  qwertz: ["qwertzuiop", "asdfghjkl", "yxcvbnm"],
};

interface Props {
  colours: Record<string, string>;
  /** `pointed` is false when the key was pressed through the real keyboard or a screen reader. */
  onKey(key: string, pointed: boolean): void;
}

export function Keyboard({ colours, onKey }: Props) {
  const t = roomText().play;
  const rows = LAYOUTS[useStore(settings).layout];

  function draw(key: string) {
    const colour = colours[key];
    const action = key === ENTER ? "enter" : key === BACKSPACE && "backspace";
    return (
      <button
        key={key}
        type="button"
        class={`key ${action || ""}`}
        data-colour={colour}
        aria-label={action ? t[action] : colour && letterInWords(key, colour)}
        onClick={(event) => onKey(key, event.detail > 0)}
      >
        {action ? <Icon name={action} /> : key.toUpperCase()}
      </button>
    );
  }

  return (
    <fieldset class="keyboard" translate={false} aria-label={t.keyboard}>
      {rows.map((row, index) => (
        <div>{(index === 2 ? [ENTER, ...row, BACKSPACE] : [...row]).map(draw)}</div>
      ))}
    </fieldset>
  );
}
