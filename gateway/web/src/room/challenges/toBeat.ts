import type { InRoom } from "../context";

/** The best score that a challenge brought along. Nothing in any other room. */
export const rowToBeat = ({ ranked }: InRoom) =>
  ranked.find(({ row }) => row.carried && row.points)?.row;
