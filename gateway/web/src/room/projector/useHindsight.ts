import { useRef } from "preact/hooks";
import { playsTogether } from "../../core/protocol/modes";
import { useRoom } from "../context";

/** What this screen has seen of the game, which the room's present state no longer says. */
export function useHindsight() {
  const { room, ranked } = useRoom();
  const { match, round, phase } = room;
  const seen = useRef({ match, played: -1, ranked: new Map<number, typeof ranked>() });
  if (seen.current.match !== match) seen.current = { match, played: -1, ranked: new Map() };
  if (round !== null && phase === "intermission") seen.current.ranked.set(round, ranked);
  if (round !== null && phase === "playing") seen.current.played = round;
  const before = seen.current.ranked.get((round ?? 0) - 1);
  return {
    /** By player, the places after the round before this one. Empty if that was not seen. */
    placesBefore: new Map(before?.map(({ row, place }) => [row.player, place])),
    /** The round with which the game ended before its eyes. That one has had no intermission. */
    sawLastRound:
      playsTogether(room.settings) &&
      seen.current.played >= 0 &&
      !seen.current.ranked.has(seen.current.played)
        ? seen.current.played
        : undefined,
  };
}
