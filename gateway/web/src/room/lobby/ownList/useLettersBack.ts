import { useEffect } from "preact/hooks";
import { note } from "../../../core/seat/seats";
import type { InRoom } from "../../context";

/** Once a list has gone, as at a rematch, words are drawn at the length that they had before it. */
export function useLettersBack({ room, seat, isHost, act }: InRoom) {
  const { custom, letters } = room.settings;
  const drawing = isHost && room.phase === "lobby" && !custom;
  useEffect(() => {
    const before = seat.lettersBefore;
    // A replay is about to bring another list.
    if (!drawing || !before || seat.replay) return;
    note(seat, { lettersBefore: undefined });
    if (letters !== before) act({ type: "configure", settings: { letters: before } });
  }, [drawing]);
}

/** Notes a game that has an own list, so that the next lobby can say that the list has gone. */
export function useListMatch({ room, seat }: InRoom) {
  const withList = room.settings.custom && room.phase !== "lobby";
  useEffect(() => {
    if (withList) note(seat, { listMatch: room.match });
  }, [withList, room.match]);
}
