import type { Game } from "../game";
import { KeyboardChoice } from "./KeyboardChoice";
import { ENGLISH } from "./lexicon";
import { WordPlay } from "./WordPlay";
import { WordReview } from "./WordReview";

const lexicon = ENGLISH;

export const word: Game = {
  Board: (props) => <WordPlay {...props} lexicon={lexicon} />,
  AnswerName: ({ answer }) => (
    <span class="word" lang={lexicon.language} translate={false}>
      {lexicon.display(answer)}
    </span>
  ),
  useNames: () => ({ value: { name: lexicon.display } }),
  Review: (props) => <WordReview {...props} lexicon={lexicon} />,
  Preferences: KeyboardChoice,
  hasHardMode: true,
  hasAliases: false,
  hasShortAnswers: true,
  labelsPreviousAnswer: false,
  startsSolo: true,
};
