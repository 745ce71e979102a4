import type { InRoom } from "../context";

/** The best score that a challenge brought along. Nothing in a catch-up or any other room. */
export const rowToBeat = ({ room, ranked }: InRoom) =>
  room.catch_up ? undefined : ranked.find(({ row }) => row.carried)?.row;
