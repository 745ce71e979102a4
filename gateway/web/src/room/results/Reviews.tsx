import { type ComponentChildren, createContext } from "preact";
import { useContext, useMemo, useState } from "preact/hooks";
import { api } from "../../core/api";
import type { Review, RoomView } from "../../core/protocol/messages";
import { useRoom } from "../context";
import { useChange } from "../timing";
import { AtGame } from "./AtGame";
import { ReviewDialog } from "./ReviewDialog";

interface Reviewer {
  /** A finished game's review is asked for once, unless that fails. */
  fetch(match: number, round: number): Promise<Review>;
  /** `game` is the room as it was at that game's results. */
  open(game: RoomView, round: number): void;
}

const ReviewerContext = createContext(null as unknown as Reviewer);
export const useReviewer = () => useContext(ReviewerContext);

/** Holds the open review above the room's screens, so that a rematch does not close it. */
export function Reviews({ children }: { children: ComponentChildren }) {
  const { room, seat, connection } = useRoom();
  const [open, setOpen] = useState<{ game: RoomView; round: number }>();
  useChange(room.phase, (before) => before === "lobby" && setOpen(undefined));

  const reviewer = useMemo((): Reviewer => {
    const asked = new Map<string, Promise<Review>>();
    return {
      fetch(match, round) {
        const path = `rooms/${seat.code}/review/${round}?match=${match}`;
        const review = asked.get(path) ?? api<Review>(path, { token: seat.token });
        const now = connection.state.get()?.room;
        if (now?.match !== match || now.phase === "finished") asked.set(path, review);
        review.catch(() => asked.delete(path));
        return review;
      },
      open: (game, round) => setOpen({ game, round }),
    };
  }, []);

  return (
    <ReviewerContext.Provider value={reviewer}>
      {children}
      {open && (
        <AtGame room={open.game}>
          <ReviewDialog
            answers={open.game.results?.answers ?? []}
            round={open.round}
            fetchReview={(round) => reviewer.fetch(open.game.match, round)}
            onTurn={(round) => setOpen(round === undefined ? undefined : { ...open, round })}
          />
        </AtGame>
      )}
    </ReviewerContext.Provider>
  );
}
