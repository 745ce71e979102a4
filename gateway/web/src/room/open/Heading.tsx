import { siteText } from "../../site/text";
import { useRoom } from "../context";
import { longDate } from "./dates";
import { headingOf } from "./progress";
import { useNow } from "./useNow";

/** What a running open game is, and when it closes. */
export function Heading() {
  const { room } = useRoom();
  return (
    <h2>
      {headingOf(room, useNow())}
      {room.ends_at && <small>{siteText().open.until(longDate(room.ends_at))}</small>}
    </h2>
  );
}
