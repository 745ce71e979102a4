import type { Language } from "../core/i18n/language";
import { GAMES } from "../games";
import { useRoom } from "./context";

/** An answer, given in its true spelling, as the room's game shows it. */
export function AnswerName({ answer, language }: { answer: string; language?: Language }) {
  const { settings } = useRoom().room;
  const game = GAMES[settings.game];
  return <game.AnswerName answer={answer} language={language ?? settings.language} />;
}
