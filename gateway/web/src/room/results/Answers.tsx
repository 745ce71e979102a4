import { useEffect, useRef, useState } from "preact/hooks";
import { patiently } from "../../core/api";
import type { PuzzleResult, Review } from "../../core/protocol/messages";
import { Silhouette } from "../../games/geo/Silhouette";
import { AnswerName } from "../AnswerName";
import { useRoom } from "../context";
import { roomText } from "../text";
import { useReviewer } from "./Reviews";

/** `alone` is how a lone player did on each, which no ranking shows. */
export function Answers({ answers, alone }: { answers: string[]; alone?: PuzzleResult[] }) {
  const t = roomText().review;
  const { room } = useRoom();
  const reviewer = useReviewer();
  const { game } = room.settings;
  return (
    <section class="card stack">
      <h2>
        {t.answers} <small>{(alone ? t.soloInvitation : t.invitation)[game]}</small>
      </h2>
      <ol class="answers">
        {answers.map((answer, at) => (
          <li>
            <button type="button" class="button" onClick={() => reviewer.open(room, at)}>
              {game === "geo" && <Thumbnail fetchShape={() => reviewer.fetch(room.match, at)} />}
              <AnswerName answer={answer} />
            </button>
            {alone?.[at] && (
              <small data-outcome={alone[at].outcome}>{roomText().outcome(alone[at])}</small>
            )}
          </li>
        ))}
      </ol>
    </section>
  );
}

/** Fetched once it is in view, so that a class's phones do not all ask for fifty at once. */
function Thumbnail({ fetchShape }: { fetchShape(): Promise<Review> }) {
  const element = useRef<HTMLSpanElement>(null);
  const [shape, setShape] = useState<string | null>(null);
  useEffect(() => {
    const observer = new IntersectionObserver((seen) => {
      if (!seen.some(({ isIntersecting }) => isIntersecting)) return;
      // The name stands alone if this fails, and the review says why.
      patiently(fetchShape).then(
        (review) => setShape(review.shape),
        () => {},
      );
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return (
    <span class="thumbnail" ref={element} aria-hidden="true">
      {shape && <Silhouette shape={shape} />}
    </span>
  );
}
