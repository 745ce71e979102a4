import type { RoomView, Row } from "../../core/protocol/messages";
import { dayMs } from "../../core/site";
import { siteText } from "../../site/text";
import { kindOfRoom, unlockedIn } from "./kind";
import { openText } from "./text";

export type Stage = "done" | "started" | "new";

/** In a league, `done` is up to date. */
export function stageOf(room: RoomView, row: Row): Stage {
  if (row.done || row.round >= unlockedIn(room)) return "done";
  return row.round || row.guesses ? "started" : "new";
}

/** A carried row is past every puzzle, also those that it never finished. */
export const doneBy = ({ round, undone = 0 }: Row) => round - undone;

/** "League · Day 3 of 7" */
export function headingOf(room: RoomView, now: number) {
  const { days, per_day } = room.settings;
  const name = siteText().open.kinds[kindOfRoom(room) ?? "homework"];
  if (!per_day || room.ends_at === null) return name;
  // The next unlock is a day's end, and does not wait for this device's clock.
  const dayEnds = room.opens_at ?? now;
  const day = days - Math.floor((room.ends_at - dayEnds) / dayMs);
  return `${name} · ${openText().dayOf(Math.min(days, Math.max(1, day)), days)}`;
}
