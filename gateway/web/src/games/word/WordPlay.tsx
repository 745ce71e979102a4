import { useLayoutEffect, useRef } from "preact/hooks";
import type { WordTry } from "../../core/protocol/messages";
import { TRIES } from "../../core/protocol/rules";
import { boardOf } from "../board";
import type { BoardProps } from "../game";
import { cluesInWords } from "./clues";
import { Keyboard } from "./Keyboard";
import type { Lexicon } from "./lexicon";
import { Tiles } from "./Tiles";
import { wordText } from "./text";
import { keyColours } from "./typing";
import { useTyping } from "./useTyping";

/** While `justClosed`, the finished board stays up, until the player types on the next. */
export function WordPlay({
  me,
  justClosed,
  state,
  guess,
  lexicon,
}: BoardProps & { lexicon: Lexicon }) {
  const element = useRef<HTMLElement>(null);
  const { onKey, entered, draft } = useTyping(element, lexicon, { state, guess });
  const dismissed = useRef(-1);
  if (entered.length || draft) dismissed.current = me.round;
  const lookingBack = justClosed && dismissed.current !== me.round && me.previous;
  const board = lookingBack || boardOf(me);
  const first = useRef(board);

  // Where the page has to scroll, as when it is zoomed, it follows the newest rows.
  useLayoutEffect(() => {
    const drawn = element.current?.querySelectorAll(".flip, .sent, .current") ?? [];
    for (const row of [...drawn].slice(-2)) row.scrollIntoView({ block: "nearest" });
  }, [board.round, board.tries.length, entered.length]);

  const rows = (board.tries as WordTry[]).map((made, index) => {
    const fresh = board.round !== first.current.round || index >= first.current.tries.length;
    const motion = /^g+$/.test(made.colours) ? "flip won" : "flip";
    return <Tiles lexicon={lexicon} {...made} motion={fresh ? motion : ""} />;
  });
  if (me.open && !lookingBack) {
    for (const word of entered) rows.push(<Tiles lexicon={lexicon} text={word} motion="sent" />);
    rows.push(<Tiles lexicon={lexicon} text={draft} motion="current" />);
  }

  return (
    <>
      <section class="word-board" ref={element} tabIndex={-1} aria-label={wordText().board}>
        <div key={board.round}>
          {Array.from({ length: TRIES }, (_, index) => rows[index] ?? <Tiles lexicon={lexicon} />)}
        </div>
        <p class="sr-only">{cluesInWords(board.tries as WordTry[], lexicon)}</p>
      </section>
      <Keyboard lexicon={lexicon} colours={keyColours(board.tries)} onKey={onKey} />
    </>
  );
}
