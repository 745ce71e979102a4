import { useState } from "preact/hooks";
import { homeText } from "../home/text";
import type { Row } from "../protocol/messages";
import { Button, IconButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Waiting } from "../ui/Waiting";
import { useRoom } from "./context";
import { Avatar, isolated, Name } from "./Name";
import { roomText } from "./text";

export function Members() {
  const t = roomText();
  const { room, me, rows, ranked, isHost, act } = useRoom();
  const [chosenId, choose] = useState("");
  const chosen = isHost && rows.get(chosenId);

  const tags = (row: Row) =>
    [
      row.player === me.player && t.you,
      row.player === room.host && homeText().host,
      !row.playing && t.watching,
      !row.connected && t.away,
    ].filter(Boolean);

  function decide(type: "transfer_host" | "remove") {
    act({ type, player: chosenId });
    choose("");
  }

  if (!rows.size) return <Waiting>{t.waitingForRows}</Waiting>;
  return (
    <div class="stack">
      <h2>{t.players(ranked.length)}</h2>
      <ul class="members" aria-label={t.players(ranked.length)} tabIndex={0}>
        {[...rows.values()].map((row) => (
          <li key={row.player}>
            <Avatar of={row} />
            <div class="grow">
              <Name of={row} />
              <small>{tags(row).join(" · ")}</small>
            </div>
            {isHost && row.player !== me.player && (
              <IconButton
                icon="more"
                label={t.menu.manage(row.name)}
                onClick={() => choose(row.player)}
              />
            )}
          </li>
        ))}
      </ul>
      {chosen && (
        <Dialog title={isolated(chosen.name)} onClose={() => choose("")}>
          <Button icon="crown" onClick={() => decide("transfer_host")}>
            {t.menu.makeHost}
          </Button>
          <Button icon="close" onClick={() => decide("remove")}>
            {t.menu.remove}
          </Button>
          <small>{t.menu.removeHint}</small>
        </Dialog>
      )}
    </div>
  );
}
