import type { Game } from "../game";
import { KeyboardChoice } from "./KeyboardChoice";
import { ENGLISH, LEXICONS } from "./lexicon";
import { WordPlay } from "./WordPlay";
import { WordReview } from "./WordReview";
import { WordSettings, wordFacts } from "./WordSettings";

export const word: Game = {
  Board: WordPlay,
  AnswerName: ({ answer, language }) => (
    <span class="word" lang={language} translate={false}>
      {LEXICONS[language].display(answer)}
    </span>
  ),
  // Capitals are the same in every language.
  useNames: () => ({ value: { name: ENGLISH.display } }),
  Review: (props) => <WordReview {...props} lexicon={LEXICONS[props.review.language]} />,
  Preferences: () => <KeyboardChoice />,
  Settings: WordSettings,
  facts: wordFacts,
  hasHardMode: true,
  hasCoach: true,
  hasAliases: false,
  hasShortAnswers: true,
  labelsPreviousAnswer: false,
  startsSolo: true,
};
