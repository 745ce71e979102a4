import type { CommandBody } from "../../core/connection/connection";
import { seatIn } from "../../core/seat/seats";
import { useRoom } from "../context";
import { remoteOf } from "../remote";

/** The function that sends a command as the host, if this screen can. */
export function useLead() {
  const { room, rows, isHost, act } = useRoom();
  if (isHost) return act;
  const host = rows.get(room.host ?? "");
  if (!host?.connected || seatIn(room.code)?.player !== host.player) return undefined;
  return async (command: CommandBody) => {
    const remote = remoteOf(room.code);
    remote.postMessage(command);
    remote.close();
    return true;
  };
}
