import type { ComponentChildren } from "preact";
import { LANGUAGES } from "../../core/i18n/language";
import { settings } from "../../core/settings";
import { publicLink } from "../../core/site";
import { useStore } from "../../core/store";
import { useLoad } from "../../core/useLoad";
import { Coach } from "../../games/word/coach/Coach";
import { coachText } from "../../games/word/coach/text";
import { LEXICONS } from "../../games/word/lexicon";
import { Meanings } from "../../games/word/Meanings";
import { Pending } from "../../ui/Pending";
import { ShareButtons } from "../../ui/Share";
import { dailyName } from "../dayNames";
import { DailyFigures } from "../Figures";
import type { DailyGame } from "../game";
import { Result } from "../Result";
import { answerOf, type Day, reviewOf } from "./play";
import { guessedWords, type WordRound } from "./round";
import { shareText } from "./shareText";
import { dailyWordText } from "./text";

interface Finished extends Day {
  round: WordRound;
}

function Review({ round, ...puzzle }: Finished) {
  const t = dailyWordText();
  const load = useLoad(() => reviewOf(puzzle, round), [`${guessedWords(round)}`]);
  return (
    <section class="card stack word-review">
      <h3>
        {t.review}
        <small>{coachText().hint}</small>
      </h3>
      {load.value ? (
        <Coach board={load.value} lexicon={LEXICONS[puzzle.language]} />
      ) : (
        <Pending load={load}>{t.loadingReview}</Pending>
      )}
    </section>
  );
}

interface Props extends Finished {
  game: DailyGame<WordRound>;
  today: string;
  /** The round has just been finished on this page. */
  fresh: boolean;
  children: ComponentChildren;
}

export function ResultCard({ game, language, day, round, today, fresh, children }: Props) {
  const t = dailyWordText();
  const lexicon = LEXICONS[language];
  const load = useLoad(() => answerOf({ language, day }, round), [`${guessedWords(round)}`]);
  const answer = load.value;
  const text = shareText(round, {
    heading: `${dailyName(game, day)} (${LANGUAGES[language]})`,
    address: publicLink(game.path),
    highContrast: useStore(settings).contrast,
  });
  return (
    <>
      <Result
        {...{ round, fresh }}
        answer={<span lang={language}>{lexicon.display(round.spelling ?? "")}</span>}
        arrived={answer !== undefined || !!load.error}
      >
        {answer && <Meanings meanings={answer.meanings} lexicon={lexicon} />}
        {answer === null && <p class="muted centred">{t.playedElsewhere}</p>}
        {!!load.error && <Pending load={load}>{t.loadingReview}</Pending>}
        <ShareButtons text={text} />
        <DailyFigures game={game} today={today} />
        {children}
      </Result>
      {answer && <Review {...{ language, day, round }} />}
    </>
  );
}
