import { useState } from "preact/hooks";
import type { Row } from "../core/protocol/messages";
import { siteText } from "../site/text";
import { Button, IconButton } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { Dialog } from "../ui/Dialog";
import { toast } from "../ui/notices";
import { Waiting } from "../ui/Waiting";
import { useRoom } from "./context";
import { Avatar, botLabel, isolated, Name } from "./Name";
import { isAway } from "./open/kind";
import { PassButton } from "./passes/PassButton";
import { RenameButton } from "./RenameButton";
import { ShuffleButton, useMover } from "./teams/Dealing";
import { TeamGroups } from "./teams/TeamGroups";
import { roomText } from "./text";

export function Members() {
  const t = roomText();
  const { room, me, rows, ranked, isHost } = useRoom();
  const [chosenId, choose] = useState("");
  const chosen = isHost && rows.get(chosenId);
  const mover = useMover();

  const tags = (row: Row) =>
    [
      row.player === me.player && t.you,
      row.player === room.host && siteText().host,
      botLabel(row),
      !row.playing && t.watching,
      isAway(room, row) && t.away,
    ].filter(Boolean);

  const translated = (row: Row) => (row.projector ? { ...row, name: t.projector.name } : row);

  const everybody = [...rows.values()].map(translated);
  const teamless = everybody.filter(({ team }) => !team);
  const list = (members: Row[], label: string) => (
    <ul class="members" aria-label={label} tabIndex={0}>
      {members.map((row) => (
        <li key={row.player}>
          <Avatar of={row} />
          <div class="grow">
            <Name of={row} />
            <small>{tags(row).join(" · ")}</small>
          </div>
          {mover.button(row)}
          {row.player === me.player && <RenameButton name={row.name} />}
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
  );

  if (!rows.size) return <Waiting>{t.waitingForRows}</Waiting>;
  return (
    <div class="stack">
      <h2>{t.players(ranked.length)}</h2>
      <ShuffleButton />
      {room.settings.teams > 0 && <TeamGroups rows={everybody} list={list} />}
      {teamless.length > 0 &&
        list(teamless, room.settings.teams ? t.watching : t.players(ranked.length))}
      {mover.dialog}
      {chosen && <Manage row={chosen} onClose={() => choose("")} />}
    </div>
  );
}

function Manage({ row, onClose }: { row: Row; onClose(): void }) {
  const t = roomText().menu;
  const { act } = useRoom();
  const [removing, setRemoving] = useState(false);
  const { player } = row;
  const name = isolated(row.name);

  function makeHost() {
    act({ type: "transfer_host", player });
    onClose();
  }

  async function remove() {
    onClose();
    if (await act({ type: "remove", player })) toast(t.wasRemoved(name));
  }

  return (
    <Dialog title={name} onClose={onClose}>
      {!row.projector && !row.bot && (
        <>
          <PassButton of={row} />
          <Button icon="crown" onClick={makeHost}>
            {t.makeHost}
          </Button>
          <small>{t.makeHostHint}</small>
        </>
      )}
      <Button icon="close" onClick={row.bot ? remove : () => setRemoving(true)}>
        {t.remove}
      </Button>
      {removing && (
        <Confirm
          action={t.remove}
          warning={`${t.removeWho(name)} ${t.removeHint}`}
          onConfirm={remove}
          onClose={() => setRemoving(false)}
        />
      )}
    </Dialog>
  );
}
