import type { ComponentChildren } from "preact";
import { number } from "../../core/i18n/format";
import type { GeoTry, Review, ReviewedBoard, WordTry } from "../../core/protocol/messages";
import { shellText } from "../../core/text";
import { useLoad } from "../../core/useLoad";
import { GuessRows } from "../../games/geo/GuessRows";
import { usePlaces } from "../../games/geo/places";
import { Silhouette } from "../../games/geo/Silhouette";
import { geoText } from "../../games/geo/text";
import { WorldMap } from "../../games/geo/WorldMap";
import { Tiles } from "../../games/word/Tiles";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Pending } from "../../ui/Pending";
import { useRoom } from "../context";
import { Name } from "../Name";
import { roomText } from "../text";

export type FetchReview = (round: number) => Promise<Review>;

interface Props {
  answers: string[];
  round: number;
  fetchReview: FetchReview;
  /** Undefined closes it. */
  onTurn(round: number | undefined): void;
}

export function ReviewDialog({ answers, round, fetchReview, onTurn }: Props) {
  const t = roomText();
  const load = useLoad(() => fetchReview(round), [round]);
  const review = load.value?.round === round ? load.value : undefined;
  const turn = (by: number) => onTurn((round + by + answers.length) % answers.length);
  const Body = review?.game === "geo" ? PlaceReview : WordReview;
  return (
    <Dialog
      wide
      steady
      title={t.puzzleOf(round + 1, answers.length)}
      onClose={() => onTurn(undefined)}
    >
      {answers.length > 1 && (
        <div class="row even">
          <Button onClick={() => turn(-1)}>{t.review.previous}</Button>
          <Button onClick={() => turn(1)}>{t.review.next}</Button>
        </div>
      )}
      {review ? (
        <Body key={round} {...review} />
      ) : (
        <Pending load={load}>{shellText().loading}</Pending>
      )}
    </Dialog>
  );
}

function Boards(props: { boards: ReviewedBoard[]; draw(board: ReviewedBoard): ComponentChildren }) {
  const t = roomText();
  const { me } = useRoom();
  const own = ({ player }: ReviewedBoard) => Number(player === me.player);
  const boards = props.boards.filter(({ outcome }) => outcome !== "unplayed");
  if (!boards.length) return <p class="muted">{t.review.nobody}</p>;
  return (
    <ul class="boards">
      {boards
        .sort((a, b) => own(b) - own(a))
        .map((board) => (
          <li class="card">
            <Name of={board} />
            <small>{t.outcome({ outcome: board.outcome, guesses: board.tries.length })}</small>
            {props.draw(board)}
          </li>
        ))}
    </ul>
  );
}

function WordReview({ answer, meanings, boards }: Review) {
  const t = roomText().review;
  return (
    <>
      <h3 class="headline">{answer.toUpperCase()}</h3>
      {meanings.map(({ part_of_speech, text }) => (
        <p lang="en">
          <i class="muted">{part_of_speech}</i> {text}
        </p>
      ))}
      <small>{t.possibleHint}</small>
      <Boards
        boards={boards}
        draw={({ tries, possible }) =>
          tries.map((made, at) => {
            const [before = 0, after = 0] = possible?.slice(at) ?? [];
            return (
              <div class="reviewed">
                <Tiles {...(made as WordTry)} />
                {possible && (
                  <span role="img" aria-label={t.possible(before, after)}>
                    {number(before)} → <b>{number(after)}</b>
                  </span>
                )}
              </div>
            );
          })
        }
      />
    </>
  );
}

function PlaceReview({ answer, shape, boards }: Review) {
  const load = usePlaces();
  const places = load.value;
  if (!places) return <Pending load={load}>{geoText().loadingPlaces}</Pending>;
  const mapped = boards.map(({ name, tries }) => ({ name, tries: tries as GeoTry[] }));
  return (
    <>
      <div class="row">
        <span class="thumbnail">{shape && <Silhouette shape={shape} />}</span>
        <h3 class="headline grow">{places.name(answer)}</h3>
      </div>
      <WorldMap places={places} answer={answer} boards={mapped} />
      <Boards
        boards={boards}
        draw={({ tries }) => <GuessRows tries={tries as GeoTry[]} places={places} />}
      />
    </>
  );
}
