import type { RoomView, Row } from "../../core/protocol/messages";

export type Kind = "homework" | "league" | "challenge";

/** What a game that stays open is called. A live game has no kind. */
export function kindOf(game: { days?: number; per_day?: number }, challenge?: boolean) {
  if (!game.days) return undefined;
  const kind: Kind = challenge ? "challenge" : game.per_day ? "league" : "homework";
  return kind;
}

export const kindOfRoom = ({ settings, challenge }: RoomView) => kindOf(settings, challenge);

export const staysOpen = ({ settings }: RoomView) => settings.days > 0;

/** In a room that stays open nobody is expected to be there, so nobody is away. */
export const isAway = (room: RoomView, row: Row) => !row.connected && !staysOpen(room);

/** How many puzzles can be played by now. */
export const unlockedIn = ({ unlocked, settings }: RoomView) => unlocked ?? settings.puzzles;
