import { useState } from "preact/hooks";
import { api } from "../../core/api";
import type { Results } from "../../core/protocol/messages";
import { coreText } from "../../core/text";
import { useLoad } from "../../core/useLoad";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Pending } from "../../ui/Pending";
import { useRoom } from "../context";
import { ReportButton } from "../report/ReportButton";
import { CsvButton } from "../results/CsvButton";
import { Ranking } from "../results/Ranking";
import { openText } from "./text";

/** For a host who does not play. All three name answers, so none is on the page itself. */
export function MarksSoFar() {
  const { marks } = openText();
  const [open, setOpen] = useState(false);
  return (
    <div class="row even">
      <ReportButton />
      <Button icon="list" onClick={() => setOpen(true)}>
        {marks}
      </Button>
      <CsvButton />
      {open && (
        <Dialog wide steady title={marks} onClose={() => setOpen(false)}>
          <Table />
        </Dialog>
      )}
    </div>
  );
}

function Table() {
  const { room, seat } = useRoom();
  const path = `rooms/${room.code}/results?match=${room.match}`;
  const load = useLoad(() => api<Results>(path, { token: seat.token }), [path]);
  const results = load.value;
  if (!results) return <Pending load={load}>{coreText().loading}</Pending>;
  if (!results.standings.length) return <p class="muted">{openText().nobody}</p>;
  return (
    <div class="results past stack">
      <Ranking
        title={openText().table}
        standings={results.standings}
        answers={results.spellings ?? results.answers}
      />
    </div>
  );
}
