import { useState } from "preact/hooks";
import type { Ranked } from "../../core/connection/state";
import { number } from "../../core/i18n/format";
import { IconButton } from "../../ui/Button";
import { useRoom } from "../context";
import { Avatar, Name } from "../Name";
import { PassDialog } from "../passes/PassButton";
import { useThrottled } from "../play/crowd";
import { linesShown, placeLabel } from "../show/ranks";
import { roomText } from "../text";
import { unlockedIn } from "./kind";
import { doneBy, stageOf } from "./progress";
import { openText } from "./text";

/** The players, best first, each with how much they have done. */
export function ProgressTable() {
  const t = roomText();
  const open = openText();
  const inRoom = useRoom();
  const { room, me, rows, isHost, projector, ranked: live } = inRoom;
  const everybody = useThrottled(live, live.length);
  const ranked = linesShown(inRoom, everybody, ({ row }) => row.player === me.player);
  const [chosenId, choose] = useState("");
  const chosen = isHost && rows.get(chosenId);
  const unlocked = unlockedIn(room);
  // Fewer guesses rank higher, which would put those who have not started above those who are trying.
  const isNew = ({ row }: Ranked) => Number(stageOf(room, row) === "new");
  const inOrder = [...ranked].sort((a, b) => isNew(a) - isNew(b));
  if (!ranked.length) return <p class="muted">{open.nobody}</p>;
  const table = (
    <ol class="progress-table" aria-label={open.table}>
      {inOrder.map(({ row, place }) => {
        const own = !projector && row.player === me.player;
        const stage = stageOf(room, row);
        const done = stage === "new" ? open.notStarted : open.doneOf(doneBy(row), unlocked);
        return (
          <li key={row.player} aria-current={own} data-stage={stage}>
            <b class="place">{row.points || row.done ? placeLabel(inRoom, place) : "–"}</b>
            <Avatar of={row} />
            <div class="grow">
              <Name of={row} />
              <span class="bar" style={{ "--share": doneBy(row) / unlocked }} />
              <small>{[own && t.you, done, row.out && t.out].filter(Boolean).join(" · ")}</small>
            </div>
            <b class="points" role="img" aria-label={t.points(row.points)}>
              {number(row.points)}
            </b>
            {isHost && !projector && (
              <IconButton
                icon="phone"
                label={t.pass.for(row.name)}
                onClick={() => choose(row.player)}
              />
            )}
          </li>
        );
      })}
    </ol>
  );
  // Not in a row: a dialog stops being modal when the ranking moves it.
  return (
    <>
      {table}
      {chosen && <PassDialog of={chosen} onClose={() => choose("")} />}
    </>
  );
}
