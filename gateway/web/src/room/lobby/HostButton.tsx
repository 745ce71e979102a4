import { Button } from "../../ui/Button";
import { useSubmit } from "../../ui/useSubmit";
import { Waiting } from "../../ui/Waiting";
import { useRoom } from "../context";
import { roomText } from "../text";
import { useAfter } from "../timing";

/** A shorter absence of the host, such as a reload, is not shown. */
const RELOAD_MS = 2000;

/** The host's button to start or play again. Everybody else is told what they are waiting for. */
export function HostButton({ type }: { type: "start" | "rematch" }) {
  const t = roomText();
  const { room, rows, isHost, act } = useRoom();
  const { submit, busy } = useSubmit();
  const host = rows.get(room.host ?? "");
  const hostAway = useAfter(host?.connected === false, RELOAD_MS);
  if (!isHost) {
    const why = hostAway ? t.hostAway[host?.playing ? "player" : "leader"] : t.waitingFor[type];
    return <Waiting>{why}</Waiting>;
  }
  return (
    <Button kind="primary" icon="play" aria-busy={busy} onClick={() => submit(() => act({ type }))}>
      {t[type]}
    </Button>
  );
}
