import type { ComponentChildren } from "preact";
import { LANGUAGES } from "../../core/i18n/language";
import { Link } from "../../core/router";
import { Daily, useDay } from "../Daily";
import { DailyPage } from "../DailyPage";
import type { SaveFile } from "../saveFile";
import { WORD_LANGUAGES, type WordLanguage } from "./format";
import { Game } from "./Game";
import { GameSettings } from "./GameSettings";
import { HelpDialog } from "./HelpDialog";
import { openDay } from "./play";
import { savesOf } from "./saves";
import { dailyWordText } from "./text";
import { wordGame, wordPath } from "./wordGame";

/** Links, since a focused `select` would take the letters that are typed next. */
function Languages({ current }: { current: WordLanguage }) {
  return (
    <nav class="word-languages" aria-label={dailyWordText().language} translate={false}>
      {WORD_LANGUAGES.map((language) => (
        <Link
          to={wordPath(language)}
          lang={language}
          title={LANGUAGES[language]}
          aria-current={language === current && "page"}
        >
          <span>{language.toUpperCase()}</span>
          <span class="sr-only"> {LANGUAGES[language]}</span>
        </Link>
      ))}
    </nav>
  );
}

interface Props {
  language: WordLanguage;
  saveFile: SaveFile;
  /** What else there is to play, at the foot of the result. */
  onward: ComponentChildren;
}

export function DailyWord({ language, saveFile, onward }: Props) {
  const game = wordGame(language);
  const days = useDay(game, false);
  const { day, today } = days;
  return (
    <DailyPage
      class="daily-word"
      {...{ game, day, today, saveFile }}
      helpSeen={WORD_LANGUAGES.some((each) => savesOf(each).save.get().helpSeen)}
      choice={<Languages current={language} />}
      help={(close) => <HelpDialog language={language} onClose={close} />}
      Settings={GameSettings}
    >
      <Daily key={language} game={game} open={(day) => openDay({ language, day })} {...days}>
        {(_, next) => (
          <Game {...{ game, language, day, today }}>
            {next}
            {onward}
          </Game>
        )}
      </Daily>
    </DailyPage>
  );
}
