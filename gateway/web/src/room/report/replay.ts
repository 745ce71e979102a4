// Playing puzzles again takes a rematch and then a list. The seat notes the wish, so that a reload
// or a lost connection between the two leaves nothing half done.
import { useEffect } from "preact/hooks";
import type { SettingsChange } from "../../core/protocol/messages";
import { note } from "../../core/seat/seats";
import { toast } from "../../ui/notices";
import type { InRoom } from "../context";
import { roomText } from "../text";

/** `inRoom` is the room as it is now, at its results or in its lobby. */
export function replay(inRoom: InRoom, settings: SettingsChange) {
  const { room, seat } = inRoom;
  note(seat, { replay: { match: room.match + Number(room.phase === "finished"), settings } });
  return nextStep(inRoom);
}

export const useReplay = (inRoom: InRoom) =>
  useEffect(() => void nextStep(inRoom), [inRoom.room.match]);

async function nextStep({ room, seat, isHost, alone, act }: InRoom) {
  const wish = seat.replay;
  if (!wish) return;
  if (isHost && room.match < wish.match) return act({ type: "rematch" });
  if (isHost && room.match === wish.match && room.phase === "lobby") {
    const taken = await act({ type: "configure", settings: wish.settings });
    if (taken && !alone) toast(roomText().report.ready);
  }
  note(seat, { replay: undefined });
}
