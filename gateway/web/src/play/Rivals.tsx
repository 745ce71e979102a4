import { useState } from "preact/hooks";
import { number } from "../i18n/format";
import { useRoom } from "../room/context";
import { Name } from "../room/Name";
import { roomText } from "../room/text";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { Colours, Leaderboard } from "./Leaderboard";

const SHOWN = 2;

/** The leaderboard where there is no room for it: your place, and the rivals next to you. */
export function Rivals() {
  const t = roomText();
  const { me, ranked } = useRoom();
  const [open, setOpen] = useState(false);
  const index = ranked.findIndex(({ row }) => row.player === me.player);
  const own = ranked[index];
  const first = Math.max(0, Math.min(index - 1, ranked.length - 1 - SHOWN));
  const rivals = ranked.filter((entry) => entry !== own).slice(first, first + SHOWN);
  return (
    <>
      <button
        type="button"
        class="button rivals"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <span class="sr-only">{t.leaderboard}</span>
        {own ? (
          <span class="own-place">
            <b key={own.place}>{t.ordinal(own.place)}</b> {t.pts(own.row.points)}
          </span>
        ) : (
          <small>{t.waitingForRows}</small>
        )}
        {rivals.map(({ row }) => (
          <span class="rival" key={row.player}>
            <Name of={row} />
            <Colours of={row.latest} />
            <b>{number(row.points)}</b>
          </span>
        ))}
        <Icon name="chevron" />
      </button>
      {open && (
        <Dialog steady title={t.leaderboard} onClose={() => setOpen(false)}>
          <Leaderboard />
        </Dialog>
      )}
    </>
  );
}
