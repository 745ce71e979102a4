import { Link } from "../core/router";
import { seatIn } from "../core/seat/seats";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Switch } from "../ui/fields";
import { isRunning, useRoom } from "./context";
import { EndButton } from "./EndButton";
import { Invitation } from "./Invitation";
import { LeaveButton } from "./LeaveButton";
import { Members } from "./Members";
import { NewRoomButton } from "./NewRoomButton";
import { PassButton } from "./passes/PassButton";
import { RemoveAwayButton } from "./RemoveAwayButton";
import { PastGamesButton } from "./results/PastGames";
import { ShowPart } from "./show/ShowPart";
import { roomText } from "./text";
import { useOptimistic } from "./useOptimistic";

export function RoomMenu({ onClose }: { onClose(): void }) {
  const { room, seat, isHost, alone } = useRoom();
  const running = isRunning(room);
  return (
    <Dialog steady title={roomText().room(room.code)} onClose={onClose}>
      <div class="row even">
        <EndButton onEnded={onClose} />
        <PastGamesButton />
        <LeaveButton />
      </div>
      {isHost && !alone && room.phase !== "lobby" && <ShowPart part="menu" />}
      {isHost && !alone && <LockSwitch />}
      <Invitation />
      {seat.purpose !== "projector" && !alone && <ProjectorButtons />}
      <PassButton />
      {isHost && !alone && !running && <NewRoomButton />}
      {isHost && !alone && !running && <RemoveAwayButton />}
      {!alone && <Members />}
    </Dialog>
  );
}

export function LockSwitch() {
  const t = roomText().lobby;
  const [locked, ask] = useOptimistic(useRoom().room.locked);
  return (
    <Switch
      label={t.lock}
      hint={t.lockHint}
      checked={locked}
      onChange={(on) => ask({ type: "lock", locked: on }, on)}
    />
  );
}

export function ProjectorButtons() {
  const t = roomText().projector;
  const { room, setProjecting } = useRoom();
  // A new tab needs a seat of its own, and a locked room gives none.
  const tabWorks = !room.locked || !!seatIn(room.code, true);
  return (
    <div class="row even">
      <Button icon="screen" onClick={() => setProjecting(true)}>
        {t.show}
      </Button>
      {tabWorks && (
        <Link class="button quiet" to={`/r/${room.code}/projector`} target="_blank">
          {t.newWindow}
        </Link>
      )}
    </div>
  );
}
