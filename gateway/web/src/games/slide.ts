// What the projector needs from a game. It is apart from `Game`, so that it loads with the projector.
import type { ComponentType } from "preact";
import type { GameSettings, Me, Review, Try } from "../core/protocol/messages";

/** All that a class may see of an open puzzle. It has no room for a guess or an answer. */
export type OpenPuzzle = Pick<Me, "clue" | "shape" | "letters" | "hint">;

export interface PuzzleProps {
  puzzle: OpenPuzzle;
  /** For each player, the colours of their tries so far. */
  grids: string[][];
}

/** A wrong guess, and how many players made it. */
export interface CommonGuess {
  attempt: Try;
  count: number;
}

export interface AnswerProps {
  /** As it is stored, and in its true spelling. */
  answer: string;
  spelling: string;
  language: GameSettings["language"];
  /** Undefined until it has loaded. */
  review?: Review;
  /** The commonest first, and the heading that they go under. */
  guesses: CommonGuess[];
  heading: string;
}

export interface Slides {
  Puzzle: ComponentType<PuzzleProps>;
  Answer: ComponentType<AnswerProps>;
  /** Whether the puzzle takes the screen's width, with the players under it and not beside it. */
  wide: boolean;
}
