import { type ComponentChildren, Fragment } from "preact";
import { number } from "../../../core/i18n/format";
import type { WordTry } from "../../../core/protocol/messages";
import { Icon, type IconName } from "../../../ui/Icon";
import type { Lexicon } from "../lexicon";
import { Tiles } from "../Tiles";
import { wordText } from "../text";
import type { Fact } from "./overlooked";
import { type CoachedBoard, type Remarks, remarksOn } from "./remarks";
import { coachText } from "./text";

/** Of more words than the server names, a few stand for the rest. */
const EXAMPLES = 3;

interface Props {
  board: CoachedBoard;
  lexicon: Lexicon;
}

/** A finished board, with a few words under each try. */
export function Coach({ board, lexicon }: Props) {
  const { possible } = board;
  const remarks = remarksOn(board);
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
            <Notes {...{ board, lexicon, at, before, after }} {...(remarks[at] as Remarks)} />
          </>
        );
      })}
    </div>
  );
}

function Notes(props: Props & Remarks & { at: number; before: number; after: number }) {
  const { board, lexicon, at, before, after, praise, slip, better, namesLeft } = props;
  const t = coachText();
  const { colours } = board.tries[at] as WordTry;
  if (/^g+$/.test(colours)) {
    return <Note icon="star">{before > 1 ? t.foundAmong(before) : t.found}</Note>;
  }

  const spellings = new Map(Object.entries(board.spellings ?? {}));
  const spelled = (word: string) => (
    <b lang={lexicon.language} translate={false}>
      {lexicon.display(spellings.get(word) ?? word)}
    </b>
  );
  const named = (namesLeft && board.remaining?.[at]) || [];
  const all = named.length === after;
  const step = all ? 1 : Math.ceil(named.length / (EXAMPLES + 1));
  const left = named.filter((_, place) => all || (place > 0 && place % step === 0));
  const lead = { probe: t.probe, first: t.known, later: asSentence };
  return (
    <>
      {praise && <Note icon="check">{t[praise]}</Note>}
      {slip && (
        <Note icon={slip.as === "probe" ? "check" : "help"}>
          {lead[slip.as](inWords(slip.fact, lexicon))}
        </Note>
      )}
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

const asSentence = (fact: string) => `${fact.charAt(0).toUpperCase()}${fact.slice(1)}.`;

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
