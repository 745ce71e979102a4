import { seatIn } from "../../core/seat/seats";
import { RoomContext, useRoom } from "../context";
import { HostButton } from "../lobby/HostButton";
import { listIsGone } from "../lobby/ownList/chosenList";
import { useLead } from "./useLead";

/** Start game or Play again, on every screen that can send the host's commands. */
export function LeadButton({ type }: { type: "start" | "rematch" }) {
  const inRoom = useRoom();
  const send = useLead();
  // Only the host's own page warns that their list is gone, and can bring it back.
  const seat = seatIn(inRoom.room.code) ?? inRoom.seat;
  const lead = type === "start" && listIsGone({ ...inRoom, seat }) ? undefined : send;
  return (
    <RoomContext.Provider value={lead ? { ...inRoom, isHost: true, act: lead } : inRoom}>
      <HostButton type={type} />
    </RoomContext.Provider>
  );
}
