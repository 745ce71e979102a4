// What the join page tells those who come late, or a second time.

import type { RoomPreview } from "../../core/protocol/messages";
import { useLoad } from "../../core/useLoad";
import { Sentence } from "../../ui/Sentence";
import { isolated } from "../Name";
import { playedAs } from "./playedAs";
import { challengeText } from "./text";

export function Missed() {
  return (
    <p class="problem" role="alert">
      {challengeText().missed}
    </p>
  );
}

export function NameInTable() {
  return (
    <p class="problem" role="alert">
      {challengeText().nameInTable}
    </p>
  );
}

/** The form stays, because a classmate may be using the same device. */
export function Played({ room: { source_ended_at, catch_up } }: { room: RoomPreview }) {
  const t = challengeText();
  const name = useLoad(async () => source_ended_at && playedAs(source_ended_at), []).value;
  return (
    <div role="status">
      {name ? (
        <p class="highlight centred">
          <b>
            <Sentence text={t.played(isolated(name))} />
          </b>{" "}
          {t.inTable}
        </p>
      ) : (
        catch_up && <p class="centred">{t.catchUp}</p>
      )}
    </div>
  );
}
