import { useState } from "preact/hooks";
import { note } from "../../../core/seat/seats";
import type { SettingsProps } from "../../../games/game";
import { Button } from "../../../ui/Button";
import { lazy } from "../../../ui/lazy";
import { useRoom } from "../../context";
import { puzzleCount } from "../../play/progress";
import { roomText } from "../../text";

const OwnListDialog = lazy(() => import("../OwnListDialog"));

export function OwnList({ settings, change }: SettingsProps) {
  const t = roomText();
  const [open, setOpen] = useState(false);
  const { seat } = useRoom();
  const { list } = seat;
  return (
    <div class="row even">
      <Button icon="list" onClick={() => setOpen(true)}>
        {settings.custom
          ? `${t.list.title}: ${t.setup.count[settings.game](puzzleCount(settings))}`
          : t.list.open}
      </Button>
      {settings.custom && (
        <Button kind="quiet" onClick={() => change({ answers: null })}>
          {t.list.drop}
        </Button>
      )}
      {!settings.custom && list?.game === settings.game && (
        <Button kind="quiet" onClick={() => change({ answers: list.answers })}>
          {t.list.again}
        </Button>
      )}
      {open && (
        <OwnListDialog
          game={settings.game}
          onUse={(answers) => {
            note(seat, { list: { game: settings.game, answers } });
            change({ answers });
          }}
          onClose={() => setOpen(false)}
        />
      )}
    </div>
  );
}
