import { useEffect } from "preact/hooks";
import { note } from "../core/seat/seats";
import { announce, toast } from "../ui/notices";
import type { InRoom } from "./context";
import { isolated } from "./Name";
import { roomText } from "./text";
import { useChange } from "./timing";

/** The name that the room gave this player, if it gave one. */
export const nicknameOf = ({ room, me, rows, isHost, projector }: InRoom) =>
  room.settings.names === "generated" && !isHost && !projector
    ? rows.get(me.player)?.name
    : undefined;

/** Says in words what has happened to the player and to the room. */
export function useRoomNotices(inRoom: InRoom) {
  const t = roomText();
  const { room, me, rows, seat, isHost, projector } = inRoom;
  const ownName = rows.get(me.player)?.name;
  const hostName = rows.get(room.host ?? "")?.name;

  function tellName(name: string) {
    // The lobby shows a nickname at its top, just where a toast would cover it.
    const inSight = nicknameOf(inRoom) && room.phase === "lobby" && scrollY === 0;
    (inSight ? announce : toast)(t.yourName(isolated(name)));
  }
  useChange(ownName, (before) => {
    if (ownName && !projector && (before || nicknameOf(inRoom))) tellName(ownName);
  });
  useEffect(() => {
    if (ownName && nicknameOf(inRoom)) tellName(ownName);
  }, []);

  // The seat remembers the host, so that a change is told after a reload too.
  useEffect(() => {
    if (!hostName || seat.host === room.host) return;
    if (seat.host) {
      const now = isHost ? t.youHost : t.handover.nowHost(isolated(hostName));
      toast(`${whyHostChanged(inRoom)} ${now}.`.trim());
    }
    note(seat, { host: room.host });
  }, [room.host, hostName]);
}

function whyHostChanged({ room: { handover }, me }: InRoom) {
  const t = roomText().handover;
  if (!handover) return "";
  if (handover.former !== me.player) return t[handover.reason];
  return handover.reason === "away" ? t.youWereAway : "";
}
