import { useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { isRunning, useRoom } from "./context";
import { longDate } from "./open/dates";
import { staysOpen } from "./open/kind";
import { roomText } from "./text";

/** Drawn for the host of a running game. */
export function EndButton({ onEnded }: { onEnded?(): void }) {
  const { menu: t, overDays } = roomText();
  const { room, isHost, alone, act } = useRoom();
  const [asking, setAsking] = useState(false);
  if (!isHost || !isRunning(room)) return null;
  const live = alone ? t.warnings.endAlone : t.warnings.end;
  return (
    <>
      <Button onClick={() => setAsking(true)}>{t.end}</Button>
      {asking && (
        <Confirm
          action={t.end}
          warning={staysOpen(room) ? overDays.endWarning(longDate(room.ends_at ?? 0)) : live}
          onConfirm={() => act({ type: "end" }).then(onEnded)}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
