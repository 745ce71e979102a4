import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { lazy } from "../../ui/lazy";
import { useRoom } from "../context";
import { roomText } from "../text";

const PastGameList = lazy(() => import("./PastGameList"));

/** Drawn once there is an earlier game that this member may read. */
export function PastGamesButton() {
  const { room, firstMatch } = useRoom();
  const [open, setOpen] = useState(false);
  if (room.match <= firstMatch) return null;
  return (
    <>
      <Button icon="history" onClick={() => setOpen(true)}>
        {roomText().past.title}
      </Button>
      {open && (
        <Dialog steady title={roomText().past.title} onClose={() => setOpen(false)}>
          <PastGameList />
        </Dialog>
      )}
    </>
  );
}
