import { Icon } from "../../ui/Icon";
import { Sentence } from "../../ui/Sentence";
import { useRoom } from "../context";
import { Code, QrCode, shortLink } from "../Invitation";
import { isolated } from "../Name";
import { LiveTeams } from "../teams/LiveTeams";
import { roomText } from "../text";
import { HeadCounts } from "./HeadCounts";
import { Heading } from "./Heading";
import { ProgressTable } from "./ProgressTable";

/** A running open game on a projector. Few are playing just now, so it has no boards. */
export default function OpenWall() {
  const t = roomText();
  const { room } = useRoom();
  return (
    <main class="open-wall" tabIndex={-1}>
      <div class="stack centred">
        <Heading />
        {room.locked ? (
          <p>
            <Icon name="lock" /> {t.lobby.locked}
          </p>
        ) : (
          <>
            <b>
              <Sentence text={t.projector.joinAt(isolated(shortLink("")))} />
            </b>
            <Code code={room.code} />
            <QrCode code={room.code} />
          </>
        )}
      </div>
      <section class="card stack">
        <HeadCounts />
        <LiveTeams />
        <ProgressTable />
      </section>
    </main>
  );
}
