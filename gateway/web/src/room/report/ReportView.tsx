import { api } from "../../core/api";
import { closeDialogsAbove } from "../../core/dialogs";
import { number } from "../../core/i18n/format";
import type { PuzzleReport, Report } from "../../core/protocol/messages";
import { useStore } from "../../core/store";
import { coreText } from "../../core/text";
import { useLoad } from "../../core/useLoad";
import { Button } from "../../ui/Button";
import { Pending } from "../../ui/Pending";
import { useSubmit } from "../../ui/useSubmit";
import { AnswerName } from "../AnswerName";
import { isRunning, useRoom } from "../context";
import { roomText } from "../text";
import { asOwnList, hardestFew, hardestFirst } from "./hardest";
import { replay } from "./replay";
import { reportText } from "./text";

export default function ReportView() {
  const { room, seat } = useRoom();
  const path = `rooms/${room.code}/report?match=${room.match}`;
  const load = useLoad(() => api<Report>(path, { token: seat.token }), [path]);
  const report = load.value;
  if (!report) return <Pending load={load}>{coreText().loading}</Pending>;
  return (
    <>
      <ReplayButton report={report} />
      <small>{reportText().order}</small>
      <ol class="report">
        {hardestFirst(report.puzzles).map((puzzle) => (
          <Line key={puzzle.round} puzzle={puzzle} />
        ))}
      </ol>
    </>
  );
}

function Line({ puzzle }: { puzzle: PuzzleReport }) {
  const t = reportText();
  const { game } = useRoom().room.settings;
  const { spelling, played, solved, mean_tries, confused_with } = puzzle;
  return (
    <li>
      <div>
        <b>
          <AnswerName answer={spelling} />
        </b>
        <span>
          {played
            ? t.solved(solved, played)
            : roomText().outcome({ outcome: "unplayed", guesses: 0 })}
        </span>
      </div>
      {played > 0 && <span class="solved-share" style={{ "--share": solved / played }} />}
      {mean_tries !== null && (
        <small>{t.meanTries(number(mean_tries, { maximumFractionDigits: 1 }))}</small>
      )}
      {confused_with.length > 0 && (
        <small>
          {t.confused[game]}
          {confused_with.map(({ guess, count }) => (
            <>
              {" "}
              <span class="confusion">
                <AnswerName answer={guess} />
                {count > 1 && ` ×${number(count)}`}
              </span>
            </>
          ))}
        </small>
      )}
    </li>
  );
}

function ReplayButton({ report }: { report: Report }) {
  const inRoom = useRoom();
  // The context's room may be that of a past game.
  const { room } = useStore(inRoom.connection.state) ?? inRoom;
  const { submit, busy } = useSubmit();
  const puzzles = hardestFew(report.puzzles);
  if (!inRoom.isHost || isRunning(room) || !puzzles.length) return null;
  async function play() {
    await replay({ ...inRoom, room }, asOwnList(puzzles, inRoom.room.settings));
    closeDialogsAbove(0);
  }
  return (
    <Button kind="primary" icon="play" aria-busy={busy} onClick={() => submit(play)}>
      {reportText().again[inRoom.room.settings.game](puzzles.length)}
    </Button>
  );
}
