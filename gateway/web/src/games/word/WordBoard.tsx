import { useLayoutEffect, useRef } from "preact/hooks";
import { TRIES } from "../../core/protocol/rules";
import { useStore } from "../../core/store";
import { Hint } from "../Hint";
import { cluesInWords } from "./clues";
import { Keyboard } from "./Keyboard";
import { ENGLISH, type Lexicon } from "./lexicon";
import type { Playing, Puzzle } from "./puzzle";
import { spelt } from "./spelt";
import { Tiles } from "./Tiles";
import { wordText } from "./text";
import { keyColours } from "./typing";
import { useRealKeys } from "./useRealKeys";
import { useTyping } from "./useTyping";

interface Props extends Playing {
  /** Key the board by its language. */
  lexicon: Lexicon;
  /** A finished puzzle that stays up in place of the open one, until the player types. */
  previous?: Puzzle;
  /** The words differ in length, so each says its own. */
  mixed?: boolean;
}

/** The rows and the keyboard, for the areas `hint`, `board` and `input` of a positioned grid. */
export function WordBoard({ lexicon, previous, mixed, ...playing }: Props) {
  const t = wordText();
  const element = useRef<HTMLElement>(null);
  const puzzle = useStore(playing.puzzle);
  const { onKey, entered, draft } = useTyping(element, lexicon, playing);
  useRealKeys(element, lexicon, onKey);
  const typedOn = useRef("");
  if (entered.length || draft) typedOn.current = puzzle.id;
  const shown = previous && typedOn.current !== puzzle.id ? previous : puzzle;
  const { id, letters, tries } = shown;
  const first = useRef(shown);

  // Where the page has to scroll, as when it is zoomed, it follows the newest rows.
  useLayoutEffect(() => {
    const drawn = element.current?.querySelectorAll(".flip, .sent, .current") ?? [];
    for (const row of [...drawn].slice(-2)) row.scrollIntoView({ block: "nearest" });
  }, [id, tries.length, entered.length]);

  const each = { lexicon, letters };
  const rows = tries.map((made, index) => {
    const fresh = id !== first.current.id || index >= first.current.tries.length;
    const motion = /^g+$/.test(made.colours) ? "flip won" : "flip";
    return <Tiles {...each} {...spelt(made, shown.spelling)} motion={fresh ? motion : ""} />;
  });
  if (shown.open) {
    for (const word of entered) rows.push(<Tiles {...each} text={word} motion="sent" />);
    rows.push(<Tiles {...each} text={draft} motion="current" />);
  }

  function onScreenKey(key: string, pointed: boolean) {
    // Or the next Enter would press this key again.
    if (pointed) element.current?.focus({ preventScroll: true });
    onKey(key);
  }

  return (
    <>
      <Hint text={shown.hint} length={mixed ? t.letters(letters) : undefined} />
      <section class="word-board" ref={element} tabIndex={-1} aria-label={t.board}>
        <div key={id} style={{ "--letters": letters }}>
          {Array.from({ length: TRIES }, (_, index) => rows[index] ?? <Tiles {...each} />)}
        </div>
        <p class="sr-only">{cluesInWords(tries, lexicon)}</p>
        {/* For dead keys. English needs none, and there it would wake a Chinese or Japanese input method. */}
        {lexicon !== ENGLISH && (
          <input
            class="sr-only"
            tabIndex={-1}
            aria-label={t.typeHere}
            inputMode="none"
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
          />
        )}
      </section>
      <Keyboard lexicon={lexicon} colours={keyColours(tries)} onKey={onScreenKey} />
    </>
  );
}
