import { useState } from "preact/hooks";
import { forgetSeat } from "../seat/seats";
import { Link, navigate } from "../shell/router";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { Dialog } from "../ui/Dialog";
import { Switch } from "../ui/fields";
import { useRoom } from "./context";
import { Invitation } from "./Invitation";
import { Members } from "./Members";
import { roomText } from "./text";
import { useHoped } from "./useHoped";

export function RoomMenu({ onClose }: { onClose(): void }) {
  const t = roomText().menu;
  const { room, seat, connection, isHost, act } = useRoom();
  const [asking, setAsking] = useState<"end" | "leave">();
  const running = room.phase !== "lobby" && room.phase !== "finished";

  function leave() {
    const goHome = () => {
      stopWatching();
      forgetSeat(seat);
      navigate("/");
    };
    // The server may close the socket before its reply is read.
    const stopWatching = connection.status.subscribe((now) => typeof now === "number" && goHome());
    act({ type: "leave" }).then((taken) => (taken ? goHome() : stopWatching()));
  }

  return (
    <Dialog steady title={roomText().room(room.code)} onClose={onClose}>
      <div class="row even">
        {isHost && running && <Button onClick={() => setAsking("end")}>{t.end}</Button>}
        <Button onClick={() => setAsking("leave")}>{t.leave}</Button>
      </div>
      {isHost && <LockSwitch />}
      <Invitation />
      {seat.purpose !== "projector" && <ProjectorButtons />}
      <Members />
      {asking && (
        <Confirm
          action={t[asking]}
          warning={t.warnings[asking]}
          onConfirm={asking === "leave" ? leave : () => act({ type: "end" }).then(onClose)}
          onClose={() => setAsking(undefined)}
        />
      )}
    </Dialog>
  );
}

export function LockSwitch() {
  const t = roomText().lobby;
  const [locked, ask] = useHoped(useRoom().room.locked);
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
  return (
    <div class="row even">
      <Button icon="screen" onClick={() => setProjecting(true)}>
        {t.show}
      </Button>
      <Link class="button quiet" to={`/r/${room.code}/projector`} target="_blank">
        {t.newWindow}
      </Link>
    </div>
  );
}
