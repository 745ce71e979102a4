import { useRoom } from "../room/context";
import { roomText } from "../room/text";
import { Button } from "../ui/Button";
import { useSubmit } from "../ui/useSubmit";
import { Waiting } from "../ui/Waiting";

/** The host's way on. Everybody else is told what they are waiting for. */
export function HostButton({ type }: { type: "start" | "rematch" }) {
  const t = roomText();
  const { isHost, act } = useRoom();
  const { submit, busy } = useSubmit();
  if (!isHost) return <Waiting>{t.waitingFor[type]}</Waiting>;
  return (
    <Button kind="primary" icon="play" aria-busy={busy} onClick={() => submit(() => act({ type }))}>
      {t[type]}
    </Button>
  );
}
