import { useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { useRoom } from "./context";
import { isolated } from "./Name";
import { staysOpen } from "./open/kind";
import { roomText } from "./text";

const NAMED = 12;

/** It stays while nobody is away, so that nothing moves as people come and go. */
export function RemoveAwayButton() {
  const t = roomText();
  const { room, me, rows, act } = useRoom();
  const [asking, setAsking] = useState(false);
  if (staysOpen(room)) return null;
  const away = [...rows.values()].filter((row) => !row.connected && row.player !== me.player);
  const names = away.slice(0, NAMED).map((row) => isolated(row.name));
  const who = `${t.countAway(away.length)}: ${names.join(", ")}${away.length > NAMED ? "…" : "."}`;
  return (
    <>
      <Button disabled={!away.length} onClick={() => setAsking(true)}>
        {t.menu.removeAway}
      </Button>
      {asking && away.length > 0 && (
        <Confirm
          action={t.menu.removeAway}
          warning={`${who} ${t.menu.removeAwayHint}`}
          onConfirm={() => act({ type: "remove_away" })}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
