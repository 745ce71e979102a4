import type { ComponentChildren } from "preact";
import type { Review, ReviewedBoard } from "../../core/protocol/messages";
import { coreText } from "../../core/text";
import { useLoad } from "../../core/useLoad";
import { GAMES } from "../../games";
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
  const Body = review && GAMES[review.game].Review;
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
      {Body ? (
        <Body
          key={round}
          review={review}
          listBoards={(draw) => <Boards boards={review.boards} draw={draw} />}
        />
      ) : (
        <Pending load={load}>{coreText().loading}</Pending>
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
            <Name
              of={own(board) && props.boards.length === 1 ? { ...board, name: t.you } : board}
            />
            <small>{t.outcome({ outcome: board.outcome, guesses: board.tries.length })}</small>
            {props.draw(board)}
          </li>
        ))}
    </ul>
  );
}
