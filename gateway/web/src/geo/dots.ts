import type { GeoTry } from "../protocol/messages";

export interface Board {
  /** The player's name, where the map shows more than one. */
  name?: string;
  tries: GeoTry[];
}

/** `number` is the guess's turn on one board, or how many of several boards have it. */
export interface Dot {
  attempt: GeoTry;
  number: number;
  players: string[];
}

/** One dot per place guessed. A crowd's closest come first, and so get the spots nearest the answer. */
export function dotsOf(boards: Board[]): Dot[] {
  const dots = new Map<string, Dot>();
  for (const { name, tries } of boards) {
    for (const [turn, attempt] of tries.entries()) {
      const players = [...(dots.get(attempt.place)?.players ?? []), name ?? ""];
      const number = boards.length > 1 ? players.length : turn + 1;
      dots.set(attempt.place, { attempt, number, players });
    }
  }
  const all = [...dots.values()];
  return boards.length > 1 ? all.sort((a, b) => a.attempt.km - b.attempt.km) : all;
}

export const closeness = ({ proximity }: GeoTry) =>
  proximity === 100 ? "right" : proximity >= 90 ? "near" : proximity >= 75 ? "middling" : "far";
