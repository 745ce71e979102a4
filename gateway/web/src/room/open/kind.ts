import type { RoomPreview, RoomView, Row } from "../../core/protocol/messages";

export type Kind = "homework" | "league" | "challenge" | "catchUp";

/** What a game that stays open is called. A live game has no kind. */
export function kindOf(
  game: Pick<RoomPreview, "days" | "per_day" | "catch_up">,
  challenge?: boolean,
): Kind | undefined {
  if (!game.days) return undefined;
  if (game.catch_up) return "catchUp";
  return challenge ? "challenge" : game.per_day ? "league" : "homework";
}

export const kindOfRoom = ({ settings, challenge, catch_up }: RoomView) =>
  kindOf({ ...settings, catch_up }, challenge);

export const staysOpen = ({ settings }: RoomView) => settings.days > 0;

/** In a room that stays open nobody is expected to be there, so nobody is away. */
export const isAway = (room: RoomView, row: Row) => !row.connected && !staysOpen(room);

/** How many puzzles can be played by now. */
export const unlockedIn = ({ unlocked, settings }: RoomView) => unlocked ?? settings.puzzles;
