import { useState } from "preact/hooks";
import { note, type Seat } from "../../../core/seat/seats";
import type { SettingsProps } from "../../../games/game";
import { Button } from "../../../ui/Button";
import { lazy } from "../../../ui/lazy";
import { useRoom } from "../../context";
import { puzzleCount } from "../../play/progress";
import { roomText } from "../../text";

const OwnListDialog = lazy(() => import("../OwnListDialog"));

export type ChosenList = NonNullable<Seat["list"]>;

export function OwnList({ settings, change }: SettingsProps) {
  const t = roomText();
  const [open, setOpen] = useState(false);
  const { seat } = useRoom();
  const { list, lettersBefore } = seat;

  // A list that the first release noted has neither `language` nor `letters`.
  function use({ game, answers, language = "en", letters: needed = 5 }: ChosenList) {
    if (game !== "word") return change({ answers });
    const before = lettersBefore ?? settings.letters;
    const letters = needed === before ? before : "any";
    if (letters !== before) note(seat, { lettersBefore: before });
    change({ answers, language, letters });
  }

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
      {!settings.custom && list?.game === settings.game && (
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
