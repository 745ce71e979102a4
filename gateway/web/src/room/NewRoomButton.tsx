import { navigate } from "../core/router";
import { createRoomUnasked, lastName, note } from "../core/seat/seats";
import { siteText } from "../site/text";
import { Button } from "../ui/Button";
import { toast } from "../ui/notices";
import { Problem, useSubmit } from "../ui/useSubmit";
import { useRoom } from "./context";
import { sameList } from "./lobby/ownList/sameList";
import { settingsOf } from "./settingsOf";
import { roomText } from "./text";

/** For the next class: the same game, with nobody in it. */
export function NewRoomButton() {
  const t = roomText().menu;
  const inRoom = useRoom();
  const { room, me, rows, seat, playing } = inRoom;
  const { submit, busy, error } = useSubmit();

  async function create() {
    const list = seat.list?.game === room.settings.game ? seat.list : undefined;
    const name = rows.get(me.player)?.name ?? lastName();
    const settings = { ...settingsOf(room.settings), answers: sameList(inRoom) };
    const made = await createRoomUnasked({ name, playing, settings }, siteText().host);
    note(made, { list, lettersBefore: seat.lettersBefore });
    navigate(`/r/${made.code}`);
    const projected = [...rows.values()].some((row) => row.projector && row.connected);
    toast(projected ? `${t.newRoomMade} ${t.projectorStays}` : t.newRoomMade);
  }

  return (
    <>
      <Button icon="plus" aria-busy={busy} onClick={() => submit(create)}>
        {t.newRoom}
      </Button>
      <Problem error={error} />
    </>
  );
}
