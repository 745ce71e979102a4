import { useState } from "preact/hooks";
import { rememberName } from "../core/seat/seats";
import { NameField } from "../site/NameField";
import { Button, IconButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Problem, useSubmit } from "../ui/useSubmit";
import { useRoom } from "./context";
import { roomText } from "./text";

/** In the lobby, for whoever may choose their own name. */
export function RenameButton({ name }: { name: string }) {
  const { room, isHost } = useRoom();
  const [open, setOpen] = useState(false);
  if (room.phase !== "lobby" || (room.settings.names === "generated" && !isHost)) return null;
  return (
    <>
      <IconButton icon="edit" label={roomText().menu.rename} onClick={() => setOpen(true)} />
      {open && <RenameDialog before={name} onClose={() => setOpen(false)} />}
    </>
  );
}

function RenameDialog({ before, onClose }: { before: string; onClose(): void }) {
  const t = roomText().menu;
  const { connection } = useRoom();
  const [name, setName] = useState(before);
  const { submit, busy, error } = useSubmit();

  function save(event: Event) {
    event.preventDefault();
    submit(async () => {
      await connection.send({ type: "rename", name });
      rememberName(name);
      onClose();
    });
  }

  return (
    <Dialog title={t.rename} onClose={onClose}>
      <form class="stack" onSubmit={save}>
        <NameField name={name} onInput={setName} />
        <Problem error={error} />
        <Button type="submit" kind="primary" aria-busy={busy}>
          {t.save}
        </Button>
      </form>
    </Dialog>
  );
}
