import { useState } from "preact/hooks";
import type { GameSettings } from "../../core/protocol/messages";
import { navigate } from "../../core/router";
import { createRoom, lastName, rememberName } from "../../core/seat/seats";
import { titles } from "../../core/site";
import { NameField } from "../../site/NameField";
import { siteText } from "../../site/text";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Switch } from "../../ui/fields";
import { Problem, useSubmit } from "../../ui/useSubmit";

export function HostDialog({ game, onClose }: { game: GameSettings["game"]; onClose(): void }) {
  const t = siteText();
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
