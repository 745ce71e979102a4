import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { feedback } from "../../core/feedback";
import { TRIES } from "../../core/protocol/rules";
import { settings } from "../../core/settings";
import { createStore, useStore } from "../../core/store";
import { errorText } from "../../core/text";
import { announce, clearToast, toast } from "../../ui/notices";
import type { Lexicon } from "./lexicon";
import type { Playing, Puzzle } from "./puzzle";
import { foreignLetterText, refusalText } from "./refusals";
import { wordTryInWords } from "./Tiles";
import { wordText } from "./text";
import {
  answered,
  BACKSPACE,
  blank,
  ENTER,
  press,
  rowsAhead,
  type Typing,
  withoutDraft,
} from "./typing";

const SHAKE = [0, -8, 8, -6, 6, 0].map((pixels) => ({ translate: `${pixels}px` }));

/** Changes when a puzzle opens or closes. Keys belong to the board that they were typed on. */
const boardName = ({ id, open }: Puzzle) => `${id} ${open}`;

/** Turns keys, real and on screen, into guesses. */
export function useTyping(board: RefObject<HTMLElement>, lexicon: Lexicon, playing: Playing) {
  // Listeners keep the first render's functions.
  const current = useRef(playing);
  current.current = playing;
  const latest = () => current.current.puzzle.get();
  const typing = useMemo(() => createStore(blank(latest().letters)), []);
  const judged = () => latest().tries.map(({ text }) => text);

  /** After a reconnection the board can hold a guess before its reply comes. */
  function unjudged(now: Typing) {
    const { entered, draft } = rowsAhead(now);
    return { entered: entered.filter((word) => !judged().includes(word)), draft };
  }

  const removeRefusal = useRef(() => {});
  function refuse(why: string, row = ".current") {
    removeRefusal.current = toast(why);
    feedback("refused");
    if (!settings.get().reducedMotion) board.current?.querySelector(row)?.animate(SHAKE, 400);
  }

  function moveOn(next: Typing) {
    // A word mended while its refusal was on the way is known only now.
    if (next.sent && judged().includes(next.letters)) {
      refuse(errorText({ code: "repeated_guess" }));
      return moveOn(answered(next, true));
    }
    typing.set(next);
    if (!next.sent) return;
    const sentFrom = boardName(latest());
    const goOn = (accepted: boolean) => {
      if (boardName(latest()) === sentFrom) moveOn(answered(typing.get(), accepted));
    };
    current.current.guess(next.letters).then(
      (made) => {
        announce(wordTryInWords(made, lexicon));
        feedback("guess");
        goOn(true);
      },
      (error) => {
        refuse(refusalText(error, lexicon), ".sent");
        goOn(false);
      },
    );
  }

  function onKey(key: string) {
    const t = wordText();
    const before = typing.get();
    const { entered, draft } = unjudged(before);
    if (!latest().open || judged().length + entered.length >= TRIES) return;
    // It gets its tile all the same, so that the rest of the word is not sent as another word.
    const foreign = ![ENTER, BACKSPACE, ...lexicon.alphabet].includes(key);
    if (foreign) refuse(foreignLetterText(key, lexicon));
    else feedback("key");
    if (key === ENTER && [...judged(), ...entered].includes(draft)) {
      refuse(entered.includes(draft) ? t.onItsWay : errorText({ code: "repeated_guess" }));
      return typing.set(withoutDraft(before));
    }
    const next = press(before, key);
    if (key === ENTER && draft && rowsAhead(next).draft) {
      const { length } = before;
      refuse(draft.length < length ? t.tooShort(length) : t.tooLong(length));
    }
    if (before.sent) return typing.set(next);
    if (next.sent) clearToast();
    moveOn(next);
  }

  const typedOn = useRef(boardName(latest()));
  useLayoutEffect(() => {
    function follow() {
      if (boardName(latest()) === typedOn.current) return;
      typedOn.current = boardName(latest());
      // It was about the last board, and would cover the verdict.
      removeRefusal.current();
      typing.set(blank(latest().letters));
    }
    follow();
    return playing.puzzle.subscribe(follow);
  }, [playing.puzzle]);
  useLayoutEffect(() => () => removeRefusal.current(), []);

  return { onKey, ...unjudged(useStore(typing)) };
}
