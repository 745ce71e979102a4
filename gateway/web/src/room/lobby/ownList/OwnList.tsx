import { useState } from "preact/hooks";
import { note } from "../../../core/seat/seats";
import type { SettingsProps } from "../../../games/game";
import { Button } from "../../../ui/Button";
import { lazy } from "../../../ui/lazy";
import { useRoom } from "../../context";
import { puzzleCount } from "../../play/progress";
import { roomText } from "../../text";
import { type ChosenList, giveList, listIsGone } from "./chosenList";

const OwnListDialog = lazy(() => import("../OwnListDialog"));

export function OwnList({ settings, change }: SettingsProps) {
  const t = roomText();
  const [open, setOpen] = useState(false);
  const inRoom = useRoom();
  const { seat } = inRoom;
  const { list, lettersBefore } = seat;

  const use = (chosen: ChosenList) => giveList(chosen, seat, { settings, change });

  return (
    <div class="row even">
      <Button icon="list" onClick={() => setOpen(true)}>
        {settings.custom
          ? `${t.list.title}: ${t.setup.count[settings.game](puzzleCount(settings))}`
          : t.list.open}
      </Button>
      {settings.custom && (
        <Button
          kind="quiet"
          onClick={() => change({ answers: null, letters: lettersBefore ?? settings.letters })}
        >
          {t.list.drop}
        </Button>
      )}
      {!settings.custom && !listIsGone(inRoom) && list?.game === settings.game && (
        <Button kind="quiet" onClick={() => use(list)}>
          {t.list.again}
        </Button>
      )}
      {open && (
        <OwnListDialog
          game={settings.game}
          language={settings.language}
          onUse={(chosen) => {
            note(seat, { list: chosen });
            use(chosen);
          }}
          onClose={() => setOpen(false)}
        />
      )}
    </div>
  );
}
