import { Button } from "../../ui/Button";
import { toast } from "../../ui/notices";
import { useSubmit } from "../../ui/useSubmit";
import { useRoom } from "../context";
import { staysOpen } from "../open/kind";
import { useChange } from "../timing";
import { showText } from "./text";

const SECONDS_ADDED = 30;

/** Drawn for the host while a clock runs. */
export function AddTimeButton() {
  const { room, isHost, alone, act } = useRoom();
  const { submit, busy } = useSubmit();
  if (!isHost || alone || room.phase !== "playing" || staysOpen(room)) return null;
  const add = () => submit(() => act({ type: "add_time", seconds: SECONDS_ADDED }));
  return (
    <Button icon="plus" aria-busy={busy} onClick={add}>
      {showText().addTime(SECONDS_ADDED)}
    </Button>
  );
}

/** Drawn for the host in an intermission that waits for them. */
export function NextButton() {
  const { room, isHost, connection } = useRoom();
  const { submit, busy } = useSubmit();
  if (!isHost || room.phase !== "intermission" || room.ends_at !== null) return null;
  // A refusal means that the round has begun anyway.
  const next = () => submit(() => connection.send({ type: "next" }));
  return (
    <Button kind="primary" icon="play" aria-busy={busy} onClick={next}>
      {showText().next}
    </Button>
  );
}

/** Says why the clock has jumped. */
export function TimeAddedNotice() {
  const { room } = useRoom();
  useChange(room, (before) => {
    const same = before.match === room.match && before.round === room.round;
    const added = ((room.ends_at ?? 0) - (before.ends_at ?? 0)) / 1000;
    const running = before.phase === "playing" && room.phase === "playing";
    if (same && running && added > 0) toast(showText().timeAdded(added));
  });
  return null;
}
