import type { ComponentChildren } from "preact";
import type { RoomView } from "../../core/protocol/messages";
import { RoomContext, useRoom } from "../context";

/** Draws `children` as if the room were still at an earlier game's results. */
export function AtGame({ room, children }: { room: RoomView; children: ComponentChildren }) {
  return <RoomContext.Provider value={{ ...useRoom(), room }}>{children}</RoomContext.Provider>;
}
