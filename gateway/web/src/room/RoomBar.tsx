import { useState } from "preact/hooks";
import { titles } from "../core/site";
import { GAMES } from "../games";
import { PageButtons } from "../site/PageButtons";
import { IconButton } from "../ui/Button";
import { TopBar } from "../ui/TopBar";
import { useRoom } from "./context";
import { ClosingDate } from "./open/ClosingDate";
import { staysOpen } from "./open/kind";
import { puzzleCount, puzzleNumber } from "./play/progress";
import { Timer } from "./play/Timer";
import { RoomMenu } from "./RoomMenu";
import { roomText } from "./text";
import { useChange } from "./timing";

export function RoomBar({ inGame }: { inGame: boolean }) {
  const t = roomText();
  const { room, me, rows } = useRoom();
  const { settings } = room;
  const { Preferences } = GAMES[settings.game];
  const count = puzzleCount(settings);
  const number = puzzleNumber(me.round, room.round === null && rows.get(me.player)?.out, count);
  const progress = (
    <>
      <span class="sr-only">{t.puzzleOf(number, count)}</span>
      <span class="progress" aria-hidden="true">
        {number}
        <span class="muted">/{count}</span>
      </span>
    </>
  );
  return (
    <TopBar title={inGame ? progress : titles[settings.game]}>
      {inGame && (staysOpen(room) ? <ClosingDate /> : <Timer />)}
      <PageButtons game={settings.game}>
        <Preferences />
      </PageButtons>
      <MenuButton />
    </TopBar>
  );
}

export function MenuButton() {
  const [open, setOpen] = useState(false);
  const { phase } = useRoom().room;
  useChange(phase, () => phase === "countdown" && setOpen(false));
  return (
    <>
      <IconButton icon="menu" label={roomText().menu.title} onClick={() => setOpen(true)} />
      {open && <RoomMenu onClose={() => setOpen(false)} />}
    </>
  );
}
