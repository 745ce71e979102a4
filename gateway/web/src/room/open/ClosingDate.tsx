import { useState } from "preact/hooks";
import { titles } from "../../core/site";
import { siteText } from "../../site/text";
import { Dialog } from "../../ui/Dialog";
import { lazy } from "../../ui/lazy";
import { useRoom } from "../context";
import { briefDate, longDate } from "./dates";
import { useNow } from "./useNow";

export const Overview = lazy(() => import("./Overview"));

/** In place of the clock. It opens the overview, which the board has no room for. */
export function ClosingDate() {
  const t = siteText().open;
  const { ends_at, settings } = useRoom().room;
  const now = useNow();
  const [open, setOpen] = useState(false);
  if (ends_at === null) return null;
  return (
    <>
      <button
        type="button"
        class="button closing-date"
        aria-haspopup="dialog"
        title={t.until(longDate(ends_at))}
        onClick={() => setOpen(true)}
      >
        <small>{t.closes}</small> {briefDate(ends_at, now)}
      </button>
      {open && (
        <Dialog wide steady title={titles[settings.game]} onClose={() => setOpen(false)}>
          <Overview />
        </Dialog>
      )}
    </>
  );
}
