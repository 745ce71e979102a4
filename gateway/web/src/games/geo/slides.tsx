import { language } from "../../core/i18n/language";
import type { GeoTry } from "../../core/protocol/messages";
import { Fit } from "../../ui/Fit";
import { Hint } from "../Hint";
import type { AnswerProps, PuzzleProps, Slides } from "../slide";
import { ClueView } from "./ClueView";
import { usePlaces } from "./places";
import { SlideMap } from "./SlideMap";
import { geoText } from "./text";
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
  // Whichever clue was played, the class gets the flag and the capital.
  const clues = [review?.clue, ...(review?.clues ?? [])];
  const flag = clues.find((clue) => clue?.kind === "flag");
  const capital = clues.find((clue) => clue?.kind === "capital")?.capital[language.get()];
  const outlined = review && (!flag || review.clue?.kind === "outline");
  return (
    <>
      <div class="place-answer">
        <div class="place-clues">
          {outlined && (
            <div class="place-clue outline">
              <ClueView shape={review.shape} />
            </div>
          )}
          {flag && (
            <div class="place-clue">
              <ClueView clue={flag} shape={null} />
            </div>
          )}
        </div>
        <Fit least={1} most={4.2} watch={`${name(answer)} ${capital}`}>
          <h2>{name(answer)}</h2>
          {capital && (
            <p class="place-capital">
              <span>{geoText().capital(capital.split(" · ").length)}</span> <b>{capital}</b>
            </p>
          )}
        </Fit>
      </div>
      <div class="place-lesson">
        <SlideMap places={places} answer={answer} dots={dots} />
        <section class="wrong-guesses place-guesses map">
          <Hint text={review?.hint} />
          {dots.length > 0 && <h3>{heading}</h3>}
          <Fit least={0.7} most={1.5} watch={places && review}>
            <ul>
              {dots.map(({ attempt, number }, at) => (
                <li>
                  <i class="map-key">{number}</i>
                  <span>
                    <b>{name(attempt.place)}</b> <small>{distance(attempt, unit)}</small>
                  </span>
                  <b>×{guesses[at]?.count}</b>
                </li>
              ))}
            </ul>
          </Fit>
        </section>
      </div>
    </>
  );
}

export const geoSlides: Slides = { Puzzle, Answer, wide: false };
