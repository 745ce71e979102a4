import { GAMES } from "../games";
import { useRoom } from "./context";

/** An answer as the room's game shows it. */
export function AnswerName({ answer }: { answer: string }) {
  const game = GAMES[useRoom().room.settings.game];
  return <game.AnswerName answer={answer} />;
}
