import { useState } from "preact/hooks";
import type { GameSettings } from "../protocol/messages";
import { NameField } from "../seat/NameField";
import { createRoom, lastName, rememberName } from "../seat/seats";
import { navigate } from "../shell/router";
import { titles } from "../shell/site";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Switch } from "../ui/fields";
import { Problem, useSubmit } from "../ui/useSubmit";
import { homeText } from "./text";

export function HostDialog({ game, onClose }: { game: GameSettings["game"]; onClose(): void }) {
  const t = homeText();
  const [name, setName] = useState(lastName);
  const [playing, setPlaying] = useState(true);
  const { submit, busy, error } = useSubmit();

  function create(event: Event) {
    event.preventDefault();
    submit(async () => {
      const seat = await createRoom({ name: name.trim() || t.host, playing, settings: { game } });
      rememberName(name);
      navigate(`/r/${seat.code}`);
    });
  }

  return (
    <Dialog title={titles[game]} onClose={onClose}>
      <form class="stack" onSubmit={create}>
        <NameField name={name} placeholder={t.host} onInput={setName} />
        <Switch label={t.playToo} hint={t.playTooHint} checked={playing} onChange={setPlaying} />
        <Problem error={error} />
        <Button type="submit" kind="primary" aria-busy={busy}>
          {t.create}
        </Button>
      </form>
    </Dialog>
  );
}
