import { type ComponentChildren, Fragment } from "preact";
import { number } from "../../../core/i18n/format";
import type { ReviewedBoard, WordTry } from "../../../core/protocol/messages";
import { TRIES } from "../../../core/protocol/rules";
import { Icon, type IconName } from "../../../ui/Icon";
import type { Lexicon } from "../lexicon";
import { Tiles } from "../Tiles";
import { wordText } from "../text";
import { type Fact, overlooked } from "./overlooked";
import { coachText } from "./text";

/** Of more words than the server names, a few stand for the rest. */
const EXAMPLES = 3;

export type CoachedBoard = Pick<ReviewedBoard, "tries"> &
  Partial<Pick<ReviewedBoard, "possible" | "remaining" | "better" | "spellings">>;

interface Props {
  board: CoachedBoard;
  lexicon: Lexicon;
}

/** A finished board, with a few words under each try. */
export function Coach({ board, lexicon }: Props) {
  const { possible } = board;
  return (
    <div class="coach">
      {(board.tries as WordTry[]).map((made, at) => {
        const [before = 0, after = 0] = possible?.slice(at) ?? [];
        return (
          <>
            <div class="reviewed">
              <Tiles {...made} lexicon={lexicon} />
              {possible && (
                <span role="img" aria-label={wordText().possible(before, after)}>
                  {number(before)} → <b>{number(after)}</b>
                </span>
              )}
            </div>
            <Notes {...{ board, lexicon, at, before, after }} />
          </>
        );
      })}
    </div>
  );
}

function Notes(props: Props & { at: number; before: number; after: number }) {
  const { board, lexicon, at, before, after } = props;
  const t = coachText();
  const tries = board.tries as WordTry[];
  const { text, colours } = tries[at] as WordTry;
  if (/^g+$/.test(colours)) {
    return <Note icon="star">{before > 1 ? t.foundAmong(before) : t.found}</Note>;
  }

  const spellings = new Map(Object.entries(board.spellings ?? {}));
  const spelled = (word: string) => (
    <b lang={lexicon.language} translate={false}>
      {lexicon.display(spellings.get(word) ?? word)}
    </b>
  );
  const slip = overlooked(tries.slice(0, at), text);
  const better = board.better?.[at];
  const named = board.remaining?.[at] ?? [];
  const all = named.length === after;
  const step = all ? 1 : Math.ceil(named.length / (EXAMPLES + 1));
  const left = named.filter((_, place) => all || (place > 0 && place % step === 0));
  // Without a list there are no counts, and so no ground for praise.
  const good = !slip && !better && after * 2 <= before && after > 0;
  // The coach itself advises words that cannot be the answer, so a sound one is no slip.
  const probe = !better && before > 2 && after < before && at < TRIES - 1;
  const fact = slip && inWords(slip, lexicon);
  return (
    <>
      {good && <Note icon="check">{t.good}</Note>}
      {fact && <Note icon={probe ? "check" : "help"}>{probe ? t.probe(fact) : t.known(fact)}</Note>}
      {better && (
        <Note icon="arrow">
          {t.better} {spelled(better)}
        </Note>
      )}
      {left.length > 0 && (
        <Note icon="list">
          {all ? t.left(after) : t.leftSuchAs(after)}{" "}
          {left.map((word, place) => (
            <Fragment key={word}>
              {place > 0 && ", "}
              {spelled(word)}
            </Fragment>
          ))}
        </Note>
      )}
    </>
  );
}

function inWords(fact: Fact, { display }: Lexicon) {
  const figure = "position" in fact ? fact.position : fact.count;
  return coachText().facts[fact.kind](display(fact.letter), figure);
}

function Note({ icon, children }: { icon: IconName; children: ComponentChildren }) {
  return (
    <p data-note={icon}>
      <Icon name={icon} />
      <span>{children}</span>
    </p>
  );
}
