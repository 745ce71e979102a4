import { siteText } from "../../site/text";
import { useRoom } from "../context";
import { longDate } from "./dates";
import { HeadCounts } from "./HeadCounts";
import { ProgressTable } from "./ProgressTable";
import { headingOf } from "./progress";
import { useNow } from "./useNow";

/** A running open game on a projector. Few are playing just now, so it has no boards. */
export default function OpenWall() {
  const { room } = useRoom();
  const now = useNow();
  return (
    <main class="open-wall stack" tabIndex={-1}>
      <h2>
        {headingOf(room, now)}
        {room.ends_at && <small>{siteText().open.until(longDate(room.ends_at))}</small>}
      </h2>
      <HeadCounts />
      <section class="card stack">
        <ProgressTable />
      </section>
    </main>
  );
}
