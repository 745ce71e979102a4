import type { GeoTry } from "../../core/protocol/messages";
import { Fit } from "../../ui/Fit";
import { Hint } from "../Hint";
import type { AnswerProps, PuzzleProps, Slides } from "../slide";
import { ClueView } from "./ClueView";
import { closeness } from "./dots";
import { usePlaces } from "./places";
import { SlideMap } from "./SlideMap";
import { distance, useUnit } from "./units";

function Puzzle({ puzzle: { clue, shape, hint } }: PuzzleProps) {
  // So that the answer has its name the moment that the round ends.
  usePlaces();
  return (
    <>
      <div class="place-puzzle">
        <ClueView clue={clue} shape={shape} />
      </div>
      <Hint text={hint} />
    </>
  );
}

function Answer({ answer, review, guesses, heading }: AnswerProps) {
  const { value: places, error } = usePlaces();
  const unit = useUnit();
  const name = (code: string) => places?.name(code) ?? (error ? code : "…");
  const dots = guesses.map(({ attempt }, at) => ({
    attempt: attempt as GeoTry,
    number: at + 1,
    players: [],
  }));
  return (
    <>
      <div class="place-answer">
        <div class="place-clue">
          {review && <ClueView clue={review.clue} shape={review.shape} />}
        </div>
        <Fit least={1} most={4.5} watch={name(answer)}>
          <h2>{name(answer)}</h2>
        </Fit>
        <Hint text={review?.hint} />
      </div>
      <SlideMap places={places} answer={answer} dots={dots} />
      <section class="wrong-guesses place-guesses map">
        {dots.length > 0 && <h3>{heading}</h3>}
        <Fit least={0.7} most={1.5} watch={places && review}>
          <ul>
            {dots.map(({ attempt, number }, at) => (
              <li>
                <i class={`map-key ${closeness(attempt)}`}>{number}</i>
                <span>
                  <b>{name(attempt.place)}</b> <small>{distance(attempt, unit)}</small>
                </span>
                <b>×{guesses[at]?.count}</b>
              </li>
            ))}
          </ul>
        </Fit>
      </section>
    </>
  );
}

export const geoSlides: Slides = { Puzzle, Answer, wide: false };
