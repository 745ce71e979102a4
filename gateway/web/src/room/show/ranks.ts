// With `ranks: "top"`, only the host's own page shows the places below the fifth.
import type { InRoom } from "../context";

const TOP_PLACES = 5;

type Reader = Pick<InRoom, "room" | "isHost" | "projector">;

export const hidesRanks = ({ room, isHost, projector }: Reader) =>
  room.settings.ranks === "top" && (!isHost || projector);

export const showsPlace = (reader: Reader, place: number) =>
  place <= TOP_PLACES || !hidesRanks(reader);

/** The lines with a place to show, and the reader's own. Even an order would tell the others. */
export const linesShown = <Line extends { place: number }>(
  reader: Reader,
  lines: Line[],
  isOwn: (line: Line) => boolean,
) => (hidesRanks(reader) ? lines.filter((line) => line.place <= TOP_PLACES || isOwn(line)) : lines);

export const placeLabel = (reader: Reader, place: number) =>
  showsPlace(reader, place) ? `${place}` : "–";
