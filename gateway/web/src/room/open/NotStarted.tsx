import { type InRoom, useRoom } from "../context";
import { teamText } from "../teams/text";
import { stageOf } from "./progress";

/** Says why the teams' averages are low, while some of their players have not started. */
export function notStartedNote({ room, ranked }: InRoom) {
  const count = ranked.filter(({ row }) => row.team && stageOf(room, row) === "new").length;
  return count ? teamText().notStarted(count) : "";
}

export function NotStarted() {
  const note = notStartedNote(useRoom());
  return note ? <small>{note}</small> : null;
}
