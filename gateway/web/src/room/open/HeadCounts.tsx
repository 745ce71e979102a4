import { useRoom } from "../context";
import { type Stage, stageOf } from "./progress";
import { openText } from "./text";

/** How many are done, under way and not started. */
export function HeadCounts() {
  const t = openText().counts;
  const { room, ranked } = useRoom();
  const count = (stage: Stage) => ranked.filter(({ row }) => stageOf(room, row) === stage).length;
  if (!ranked.length) return null;
  return (
    <ul class="facts">
      <li>{(room.opens_at ? t.upToDate : t.done)(count("done"))}</li>
      <li>{t.started(count("started"))}</li>
      <li>{t.notStarted(count("new"))}</li>
    </ul>
  );
}
