import type { OpenSeat } from "../../core/seat/useOpenSeats";
import { lazy } from "../../ui/lazy";

const OpenRoomList = lazy(() => import("../../room/open/OpenRoomList"));

/** Draws and loads nothing in a browser that has no open room. */
export function OpenRooms({ seats }: { seats: OpenSeat[] }) {
  if (!seats.length) return null;
  return (
    <div class="open-rooms" style={{ "--rooms": seats.length }}>
      <OpenRoomList seats={seats} />
    </div>
  );
}
