// The parts of a slide about one closed puzzle.
import { coreText } from "../../core/text";
import { useLoad } from "../../core/useLoad";
import { SLIDES } from "../../games/slides";
import { Pending } from "../../ui/Pending";
import { useRoom } from "../context";
import { useReviewer } from "../results/Reviews";
import { commonGuesses, spreadOf } from "./figures";
import { SolvedCount } from "./SolvedCount";
import { projectorText } from "./text";

/** The answer is drawn at once. Its meaning and the guesses follow with this puzzle's review. */
export function AnswerPanel(props: { round: number; answer: string; spelling: string }) {
  const { round, answer, spelling } = props;
  const { match, settings } = useRoom().room;
  const reviewer = useReviewer();
  const load = useLoad(() => reviewer.fetch(match, round), [match, round]);
  const review = load.value?.round === round ? load.value : undefined;
  const { Answer } = SLIDES[settings.game];
  return (
    <section class="panel answer">
      <Answer
        {...{ answer, spelling, review }}
        language={settings.language}
        guesses={review ? commonGuesses(review) : []}
        heading={projectorText().wrongGuesses}
      />
      {!!load.error && <Pending load={load}>{coreText().loading}</Pending>}
    </section>
  );
}

/** `tries` has an entry for each solve. */
export function TriesPanel(props: { solved: number; players: number; tries: number[] }) {
  const t = projectorText();
  const spread = spreadOf(props.tries);
  const most = Math.max(1, ...spread);
  return (
    <section class="panel tries-taken">
      <SolvedCount solved={props.solved} players={props.players} />
      <ol aria-label={t.triesTaken}>
        {spread.map((count, at) => (
          <li style={{ "--share": count / most }}>
            <span class="sr-only">{`${t.tries(at + 1)}: ${count}`}</span>
            <div aria-hidden="true">
              <b>{count || ""}</b>
            </div>
            <span aria-hidden="true">{at + 1}</span>
          </li>
        ))}
      </ol>
      <p aria-hidden="true">{t.triesTaken}</p>
    </section>
  );
}
