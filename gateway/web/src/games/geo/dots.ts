import type { GeoTry } from "../../core/protocol/messages";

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

/** The dots' kinds, by proximity. They change only where a row's squares do. */
export const BANDS = [
  { name: "far", from: 0, to: 69 },
  { name: "middling", from: 70, to: 89 },
  { name: "near", from: 90, to: 99 },
  { name: "right", from: 100, to: 100 },
] as const;

export const closeness = ({ proximity }: Pick<GeoTry, "proximity">) =>
  (BANDS.find(({ to }) => proximity <= to) ?? BANDS[0]).name;
