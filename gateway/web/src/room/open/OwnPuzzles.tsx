import { AnswerName } from "../AnswerName";
import { useRoom } from "../context";
import { useReviewer } from "../results/Reviews";
import { roomText } from "../text";
import { openText } from "./text";

/** The puzzles that the player has closed, each with the way to its review. */
export function OwnPuzzles() {
  const t = roomText();
  const { room, me } = useRoom();
  const reviewer = useReviewer();
  if (!me.history.length) return null;
  const answers = me.history.flatMap(({ spelling }) => spelling ?? []);
  const soFar = { ...room, results: { answers, standings: [], series: [] } };
  return (
    <section class="card stack">
      <h2>
        {openText().yours}
        <small>
          {answers.length ? t.review.soloInvitation[room.settings.game] : openText().answersLater}
        </small>
      </h2>
      <ol class="own-puzzles">
        {me.history.map((entry, at) => (
          <li>
            {entry.spelling ? (
              <button type="button" class="button" onClick={() => reviewer.open(soFar, at)}>
                <AnswerName answer={entry.spelling} />
              </button>
            ) : (
              <b>{t.play.numbered(at + 1)}</b>
            )}
            <small data-outcome={entry.outcome}>{t.outcome(entry)}</small>
          </li>
        ))}
      </ol>
    </section>
  );
}
