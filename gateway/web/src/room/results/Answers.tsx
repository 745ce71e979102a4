import type { PuzzleResult } from "../../core/protocol/messages";
import { GAMES } from "../../games";
import { AnswerName } from "../AnswerName";
import { useRoom } from "../context";
import { ReportButton } from "../report/ReportButton";
import { roomText } from "../text";
import { useReviewer } from "./Reviews";

/** `alone` is how a lone player did on each, which no ranking shows. */
export function Answers({ answers, alone }: { answers: string[]; alone?: PuzzleResult[] }) {
  const t = roomText().review;
  const { room } = useRoom();
  const reviewer = useReviewer();
  const { game } = room.settings;
  const { Thumbnail } = GAMES[game];
  return (
    <section class="card stack">
      <h2>
        {t.answers} <small>{(alone ? t.soloInvitation : t.invitation)[game]}</small>
      </h2>
      <ol class="answers" style={{ "--longest": Math.max(...answers.map(({ length }) => length)) }}>
        {answers.map((answer, at) => (
          <li>
            <button type="button" class="button" onClick={() => reviewer.open(room, at)}>
              {Thumbnail && <Thumbnail fetchReview={() => reviewer.fetch(room.match, at)} />}
              <AnswerName answer={answer} />
            </button>
            {alone?.[at] && (
              <small data-outcome={alone[at].outcome}>{roomText().outcome(alone[at])}</small>
            )}
          </li>
        ))}
      </ol>
      <ReportButton />
    </section>
  );
}
