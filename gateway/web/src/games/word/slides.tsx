import type { WordTry } from "../../core/protocol/messages";
import { Fit } from "../../ui/Fit";
import { Hint } from "../Hint";
import type { AnswerProps, PuzzleProps, Slides } from "../slide";
import { LEXICONS } from "./lexicon";
import { Meanings } from "./Meanings";
import { Tiles } from "./Tiles";
import { wordText } from "./text";

const MEANINGS_SHOWN = 2;

/** Each blank fills up as more of the class find its letter. */
function Puzzle({ puzzle: { letters, hint }, grids }: PuzzleProps) {
  const length = letters ?? grids.flat()[0]?.length ?? 0;
  const found = (at: number) =>
    grids.filter((grid) => grid.some((colours) => colours[at] === "g")).length;
  return (
    <Fit class="word-puzzle" least={0.5} most={hint ? 2.6 : 3.2} watch={`${length} ${hint}`}>
      <div class="blanks" aria-hidden="true">
        {Array.from({ length }, (_, at) => (
          <span style={{ "--found": found(at) / (grids.length || 1) }} />
        ))}
      </div>
      <Hint text={hint} length={length ? wordText().letters(length) : undefined} />
    </Fit>
  );
}

function Answer({ answer, spelling, language, review, guesses, heading }: AnswerProps) {
  const lexicon = LEXICONS[language];
  const meanings = review?.meanings.slice(0, MEANINGS_SHOWN) ?? [];
  return (
    <>
      <Fit class="word-answer" least={0.5} most={2.1} watch={review ?? answer}>
        <h2 lang={language} translate={false}>
          <span class="sr-only">{lexicon.display(spelling)}</span>
          <span aria-hidden="true">
            <Tiles text={answer} colours={"g".repeat(answer.length)} motion="flip" />
          </span>
        </h2>
        {spelling !== answer && (
          <p class="spelling" lang={language} translate={false} aria-hidden="true">
            {spelling}
          </p>
        )}
        <Hint text={review?.hint} />
        <Meanings meanings={meanings} lexicon={lexicon} />
      </Fit>
      <section class="wrong-guesses word-guesses">
        {guesses.length > 0 && <h3>{heading}</h3>}
        <Fit least={0.5} most={1.6} watch={review}>
          <ul>
            {guesses.map(({ attempt, count }) => (
              <li>
                <Tiles {...(attempt as WordTry)} lexicon={lexicon} />
                <b>×{count}</b>
              </li>
            ))}
          </ul>
        </Fit>
      </section>
    </>
  );
}

export const wordSlides: Slides = { Puzzle, Answer, wide: true };
