import { useState } from "preact/hooks";
import type { Results } from "../../core/protocol/messages";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { lazy } from "../../ui/lazy";
import { useRoom } from "../context";
import { roomText } from "../text";

const ChallengeView = lazy(() => import("./ChallengeView"));

/** For the game of the room's context, which may be a past one. */
export function ChallengeButton({ results }: { results: Results }) {
  const t = roomText().challenge;
  const { me, isHost } = useRoom();
  const [open, setOpen] = useState(false);
  const own = results.standings.find(({ player }) => player === me.player);
  // Only a host's challenge brings the other people along.
  const others = isHost
    ? results.standings.filter((each) => each !== own && each.guesses && !each.bot)
    : [];
  const teaching = !own && others.length > 0;
  const title = teaching ? t.forAbsent : t.make;
  return (
    <>
      <Button icon={teaching ? "history" : "star"} onClick={() => setOpen(true)}>
        {title}
      </Button>
      {open && (
        <Dialog steady title={title} onClose={() => setOpen(false)}>
          <ChallengeView teaching={teaching} others={others.length} />
        </Dialog>
      )}
    </>
  );
}
