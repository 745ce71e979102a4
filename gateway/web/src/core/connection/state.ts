import type { Me, RoomView, Row, State, Update } from "../protocol/messages";

export interface RoomState {
  room: RoomView;
  me: Me;
  /** By player, in the order first seen. */
  rows: Map<string, Row>;
}

export const fromState = ({ room, me, rows }: State): RoomState => ({
  room,
  me,
  rows: new Map(rows.map((row) => [row.player, row])),
});

/** Whatever the update does not name stays the same object, so it need not be drawn again. */
export function withUpdate(state: RoomState, update: Omit<Update, "type">): RoomState {
  const rows = update.rows ? new Map(state.rows) : state.rows;
  for (const row of update.rows ?? []) {
    if ("gone" in row) rows.delete(row.player);
    else rows.set(row.player, row);
  }
  return { room: update.room ?? state.room, me: update.me ?? state.me, rows };
}

export interface Ranked {
  row: Row;
  place: number;
}

function compareKeys({ key: ours }: Row, { key: theirs }: Row): number {
  const differences = (ours ?? []).map((item, index) => item - (theirs?.[index] ?? 0));
  return differences.find((difference) => difference !== 0) ?? 0;
}

/** The players, best first. Equal keys share a place. */
export function rank(rows: Iterable<Row>): Ranked[] {
  const ranked: Ranked[] = [];
  for (const row of [...rows].filter(({ playing }) => playing).sort(compareKeys)) {
    const above = ranked.at(-1);
    const level = above && compareKeys(above.row, row) === 0;
    ranked.push({ row, place: level ? above.place : ranked.length + 1 });
  }
  return ranked;
}
