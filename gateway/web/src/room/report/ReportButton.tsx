import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { lazy } from "../../ui/lazy";
import { roomText } from "../text";

/** The report on the game of the room's context: finished, past, or open and still running. */
export const ReportView = lazy(() => import("./ReportView"));

export function ReportButton() {
  const { title } = roomText().report;
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="stats" onClick={() => setOpen(true)}>
        {title}
      </Button>
      {open && (
        <Dialog steady title={title} onClose={() => setOpen(false)}>
          <ReportView />
        </Dialog>
      )}
    </>
  );
}
