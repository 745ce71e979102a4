import type { WordTry } from "../../core/protocol/messages";
import { coreText } from "../../core/text";
import { ENGLISH, type Lexicon, USUAL_LETTERS } from "./lexicon";

export type Colour = "g" | "y" | "-";

/** More tiles than this are so small on a phone that their letters must fill them. */
const LONG = 8;

export const letterInWords = (letter: string, colour: string) =>
  `${letter} ${coreText().colours[colour as Colour]}`;

export const wordTryInWords = ({ text, colours }: WordTry, { display }: Lexicon) =>
  `${text}: ${[...colours].map((colour, at) => letterInWords(display(text.charAt(at)), colour)).join(", ")}`;

interface Props extends Partial<WordTry> {
  motion?: string;
  lexicon?: Lexicon;
  /** How many tiles, where there are no colours to count. */
  letters?: number;
}

/** One row of a board. Without `colours` it is still being typed, or empty. */
export function Tiles({ text, colours, motion = "", lexicon = ENGLISH, letters }: Props) {
  const length = colours?.length ?? letters ?? USUAL_LETTERS;
  const label =
    text && (colours ? wordTryInWords({ text, colours }, lexicon) : [...text].join(" "));
  return (
    <div
      class={`tiles ${motion}${length > LONG ? " long" : ""}`}
      style={{ "--letters": length }}
      translate={false}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      {Array.from({ length }, (_, at) => (
        <span class="tile" data-colour={colours?.[at]} style={{ "--at": at }}>
          {text?.[at]}
        </span>
      ))}
    </div>
  );
}
