import type { ComponentChildren } from "preact";
import { api } from "../../core/api";
import type { PuzzleResult, Thumbnails } from "../../core/protocol/messages";
import { useLoad } from "../../core/useLoad";
import { GAMES } from "../../games";
import { Button } from "../../ui/Button";
import { AnswerName } from "../AnswerName";
import { useRoom } from "../context";
import { roomText } from "../text";
import { useReviewer } from "./Reviews";

interface Props {
  answers: string[];
  /** How a lone player did on each, which no ranking shows. */
  alone?: PuzzleResult[];
  children?: ComponentChildren;
}

export function Answers({ answers, alone, children }: Props) {
  const t = roomText().review;
  const { room, seat } = useRoom();
  const reviewer = useReviewer();
  const { game } = room.settings;
  const { Thumbnail, hasCoach } = GAMES[game];
  const path = `rooms/${seat.code}/thumbnails?match=${room.match}`;
  // The names stand alone if this fails, and a review says why.
  const pictures = useLoad(async () => Thumbnail && api<Thumbnails>(path, seat), [path]).value;
  const firstTried = alone?.findIndex(({ guesses }) => guesses > 0) ?? -1;
  return (
    <section class="card stack">
      <h2>
        {t.answers} <small>{(alone ? t.soloInvitation : t.invitation)[game]}</small>
      </h2>
      {hasCoach && firstTried >= 0 && (
        <Button icon="help" onClick={() => reviewer.open(room, firstTried)}>
          {t.coach}
        </Button>
      )}
      <ol class="answers" style={{ "--longest": Math.max(...answers.map(({ length }) => length)) }}>
        {answers.map((answer, at) => (
          <li>
            <button type="button" class="button" onClick={() => reviewer.open(room, at)}>
              {Thumbnail && <Thumbnail shown={pictures?.thumbnails[at]} />}
              <AnswerName answer={answer} />
            </button>
            {alone?.[at] && (
              <small data-outcome={alone[at].outcome}>{roomText().outcome(alone[at])}</small>
            )}
          </li>
        ))}
      </ol>
      {children}
    </section>
  );
}
