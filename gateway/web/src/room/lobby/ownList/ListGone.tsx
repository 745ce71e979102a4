import { Button } from "../../../ui/Button";
import { useRoom } from "../../context";
import { roomText } from "../../text";
import { useSettings } from "../useSettings";
import { giveList, listIsGone } from "./chosenList";

/** Beside Start, so that no host begins a game of random puzzles unawares. */
export function ListGone() {
  const t = roomText().list;
  const inRoom = useRoom();
  const setup = useSettings();
  const { seat } = inRoom;
  const { list } = seat;
  const { game } = setup.settings;
  if (!listIsGone(inRoom)) return null;
  return (
    <div class="list-gone">
      <p role="status">{t.gone[game]}</p>
      {list?.game === game && (
        <Button onClick={() => giveList(list, seat, setup)}>{t.again}</Button>
      )}
    </div>
  );
}
