// A projector in a tab of its own has no rights. If the host's page is open in the same browser, it
// sends the host's commands there, so that a clicker works in whichever tab has the focus.
import { useEffect } from "preact/hooks";
import type { InRoom } from "./context";

export const remoteOf = (code: string) => new BroadcastChannel(`sixtries-host-${code}`);

/** In the host's page, carries out what the projector's tab sends. */
export function useRemote({ room, isHost, act }: InRoom) {
  useEffect(() => {
    if (!isHost) return;
    const remote = remoteOf(room.code);
    remote.onmessage = ({ data }) => act(data);
    return () => remote.close();
  }, [isHost]);
}
