import { navigate } from "../core/router";
import { createRoom, lastName, note } from "../core/seat/seats";
import { siteText } from "../site/text";
import { Button } from "../ui/Button";
import { toast } from "../ui/notices";
import { Problem, useSubmit } from "../ui/useSubmit";
import { useRoom } from "./context";
import { settingsOf } from "./settingsOf";
import { roomText } from "./text";

/** For the next class: the same game, with nobody in it. */
export function NewRoomButton() {
  const t = roomText().menu;
  const { room, me, rows, seat, playing } = useRoom();
  const { submit, busy, error } = useSubmit();

  async function create() {
    const list = seat.list?.game === room.settings.game ? seat.list : undefined;
    const answers = room.settings.custom ? (room.results?.answers ?? list?.answers) : undefined;
    const name = rows.get(me.player)?.name ?? (lastName() || siteText().host);
    const settings = { ...settingsOf(room.settings), answers };
    const made = await createRoom({ name, playing, settings });
    note(made, { list });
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
