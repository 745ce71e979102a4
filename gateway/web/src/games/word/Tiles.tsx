import type { WordTry } from "../../core/protocol/messages";
import { coreText } from "../../core/text";
import { ENGLISH, type Lexicon } from "./lexicon";

export type Colour = "g" | "y" | "-";

export const letterInWords = (letter: string, colour: string) =>
  `${letter} ${coreText().colours[colour as Colour]}`;

export const wordTryInWords = ({ text, colours }: WordTry, { display }: Lexicon) =>
  `${text}: ${[...colours].map((colour, at) => letterInWords(display(text.charAt(at)), colour)).join(", ")}`;

interface Props extends Partial<WordTry> {
  motion?: string;
  lexicon?: Lexicon;
}

/** One row of a board. Without `colours` it is still being typed, or empty. */
export function Tiles({ text, colours, motion = "", lexicon = ENGLISH }: Props) {
  const label =
    text && (colours ? wordTryInWords({ text, colours }, lexicon) : [...text].join(" "));
  return (
    <div
      class={`tiles ${motion}`}
      translate={false}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      {Array.from({ length: lexicon.length }, (_, at) => (
        <span class="tile" data-colour={colours?.[at]} style={{ "--at": at }}>
          {text?.[at]}
        </span>
      ))}
    </div>
  );
}
