import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Me, WordTry } from "../protocol/messages";
import { useRoom } from "../room/context";
import { settings } from "../settings/settings";
import { feedback } from "../shell/feedback";
import { createStore, useStore } from "../shell/store";
import { errorText } from "../text";
import { announce, clearToast, toast } from "../ui/notices";
import { wordTryInWords } from "./Tiles";
import { answered, BLANK, ENTER, keyOf, press, type Typing } from "./typing";

const SHAKE = [0, -8, 8, -6, 6, 0].map((pixels) => ({ translate: `${pixels}px` }));
const rowOf = (me: Me) => `${me.round} ${me.tries.length} ${me.open}`;

/** Turns keys, real and on screen, into guesses. */
export function useTyping(board: RefObject<HTMLElement>) {
  const { connection, me } = useRoom();
  const typing = useMemo(() => createStore(BLANK), []);
  const sentFrom = useRef("");
  // Keys can come faster than the page is drawn.
  const latest = () => connection.state.get()?.me ?? me;

  function refuse(error: unknown) {
    toast(errorText(error));
    feedback("refused");
    const row = board.current?.querySelector(".current, .sent");
    if (!settings.get().reducedMotion) row?.animate(SHAKE, 400);
  }

  function moveOn(next: Typing) {
    const { open, round } = latest();
    typing.set(open ? next : BLANK);
    if (!open || !next.sent) return;
    sentFrom.current = rowOf(latest());
    connection.send({ type: "guess", round, text: next.letters }).then(
      (reply) => {
        clearToast();
        announce(wordTryInWords(reply.try as WordTry));
        feedback("guess");
        moveOn(answered(typing.get(), true));
      },
      (error) => {
        refuse(error);
        moveOn(latest().round === round ? answered(typing.get(), false) : BLANK);
      },
    );
  }

  /** The board takes the focus, so that Enter guesses and does not press the last button again. */
  function onKey(key: string, takeFocus: boolean) {
    const before = typing.get();
    if (takeFocus) board.current?.focus({ preventScroll: true });
    if (!latest().open && !before.sent) return;
    feedback("key");
    const next = press(before, key);
    if (before.sent) return typing.set(next);
    if (key === ENTER && next.letters && !next.sent) refuse({ code: "wrong_length" });
    moveOn(next);
  }

  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      const key = keyOf(event);
      if (!key || document.querySelector("dialog[open]")) return;
      if (key === ENTER && (event.target as Element).closest("a, button")) return;
      event.preventDefault();
      onKey(key, true);
    }
    // Letters typed for a puzzle that was skipped, or ran out of time, go with it.
    let { round, open } = latest();
    const unsubscribe = connection.state.subscribe(() => {
      const moved = round !== latest().round || open !== latest().open;
      if (moved && !typing.get().sent) typing.set(BLANK);
      ({ round, open } = latest());
    });
    addEventListener("keydown", onKeyDown);
    return () => {
      removeEventListener("keydown", onKeyDown);
      unsubscribe();
    };
  }, []);

  const now = useStore(typing);
  return {
    onKey,
    // After a reconnection the board can hold the guess before its reply comes.
    sent: now.sent && sentFrom.current === rowOf(me) ? now.letters : null,
    draft: (now.sent ? answered(now, true) : now).letters,
  };
}
