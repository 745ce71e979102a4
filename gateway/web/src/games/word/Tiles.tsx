import type { WordTry } from "../../core/protocol/messages";
import { homeText } from "../../site/text";

export const WORD_LENGTH = 5;

export type Colour = "g" | "y" | "-";

export const letterInWords = (letter: string, colour: string) =>
  `${letter.toUpperCase()} ${homeText().colours[colour as Colour]}`;

export const wordTryInWords = ({ text, colours }: WordTry) =>
  `${text}: ${[...colours].map((colour, at) => letterInWords(text.charAt(at), colour)).join(", ")}`;

/** One row of a board. Without `colours` it is still being typed, or empty. */
export function Tiles({ text, colours, motion = "" }: Partial<WordTry> & { motion?: string }) {
  const label = text && (colours ? wordTryInWords({ text, colours }) : [...text].join(" "));
  return (
    <div
      class={`tiles ${motion}`}
      translate={false}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      {Array.from({ length: WORD_LENGTH }, (_, at) => (
        <span class="tile" data-colour={colours?.[at]} style={{ "--at": at }}>
          {text?.[at]}
        </span>
      ))}
    </div>
  );
}
