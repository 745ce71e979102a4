import type { RefObject } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { RoomState } from "../../core/connection/state";
import { topDialog } from "../../core/dialogs";
import { feedback } from "../../core/feedback";
import type { WordTry } from "../../core/protocol/messages";
import { TRIES } from "../../core/protocol/rules";
import { settings } from "../../core/settings";
import { createStore, useStore } from "../../core/store";
import { errorText } from "../../core/text";
import { announce, clearToast, toast } from "../../ui/notices";
import type { BoardProps } from "../game";
import { keyOf, OTHER_LETTER } from "./keys";
import type { Lexicon } from "./lexicon";
import { wordTryInWords } from "./Tiles";
import { wordText } from "./text";
import { answered, blank, ENTER, press, rowsAhead, type Typing, withoutDraft } from "./typing";

const SHAKE = [0, -8, 8, -6, 6, 0].map((pixels) => ({ translate: `${pixels}px` }));

/** Changes when a puzzle opens or closes. Keys belong to the board that they were typed on. */
const boardName = ({ room, me }: RoomState) => `${room.match} ${me.round} ${me.open}`;

/** Turns keys, real and on screen, into guesses. */
export function useTyping(
  board: RefObject<HTMLElement>,
  lexicon: Lexicon,
  { state, guess }: Pick<BoardProps, "state" | "guess">,
) {
  const typing = useMemo(() => createStore(blank(lexicon.length)), []);
  // Keys can come faster than the page is drawn.
  const latest = () => state.get() as RoomState;
  const judged = () => (latest().me.tries as WordTry[]).map(({ text }) => text);

  /** After a reconnection the board can hold a guess before its reply comes. */
  function unjudged(now: Typing) {
    const { entered, draft } = rowsAhead(now);
    return { entered: entered.filter((word) => !judged().includes(word)), draft };
  }

  function refuse(why: string, row = ".current") {
    toast(why);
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
    const typedOn = boardName(latest());
    const goOn = (accepted: boolean) => {
      if (boardName(latest()) === typedOn) moveOn(answered(typing.get(), accepted));
    };
    guess(latest().me.round, next.letters).then(
      (reply) => {
        announce(wordTryInWords(reply.try as WordTry, lexicon));
        feedback("guess");
        goOn(true);
      },
      (error) => {
        refuse(errorText(error), ".sent");
        goOn(false);
      },
    );
  }

  /** The board takes the focus, so that Enter guesses and does not press the last button again. */
  function onKey(key: string, takeFocus: boolean) {
    const before = typing.get();
    const { entered, draft } = unjudged(before);
    if (takeFocus) board.current?.focus({ preventScroll: true });
    if (!latest().me.open || judged().length + entered.length >= TRIES) return;
    if (key === OTHER_LETTER) return refuse(wordText().latinOnly);
    feedback("key");
    if (key === ENTER && [...judged(), ...entered].includes(draft)) {
      refuse(entered.includes(draft) ? wordText().onItsWay : errorText({ code: "repeated_guess" }));
      return typing.set(withoutDraft(before));
    }
    const next = press(before, key);
    if (before.sent) return typing.set(next);
    if (key === ENTER && draft && !next.sent) refuse(errorText({ code: "wrong_length" }));
    if (next.sent) clearToast();
    moveOn(next);
  }

  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      const key = keyOf(event, lexicon);
      if (!key || topDialog()) return;
      if (key === ENTER && (event.target as Element).closest("a, button")) return;
      event.preventDefault();
      onKey(key, true);
    }
    let typedOn = boardName(latest());
    const unsubscribe = state.subscribe(() => {
      if (boardName(latest()) !== typedOn) {
        // A note about a word on its way is untrue now, and would cover the verdict.
        if (typing.get().sent) clearToast();
        typing.set(blank(lexicon.length));
      }
      typedOn = boardName(latest());
    });
    addEventListener("keydown", onKeyDown);
    return () => {
      removeEventListener("keydown", onKeyDown);
      unsubscribe();
    };
  }, []);

  return { onKey, ...unjudged(useStore(typing)) };
}
