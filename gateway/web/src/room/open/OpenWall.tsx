import { useRef } from "preact/hooks";
import { Icon } from "../../ui/Icon";
import { MoreBelow } from "../../ui/MoreBelow";
import { Sentence } from "../../ui/Sentence";
import { useRoom } from "../context";
import { Code, QrCode, shortLink } from "../Invitation";
import { isolated } from "../Name";
import { LiveTeams } from "../teams/LiveTeams";
import { roomText } from "../text";
import { HeadCounts } from "./HeadCounts";
import { Heading } from "./Heading";
import { NotStarted } from "./NotStarted";
import { ProgressTable } from "./ProgressTable";

/** Up to this many players are drawn large, in one column. */
const FEW = 7;

/** A running open game on a projector. Few are playing just now, so it has no boards. */
export default function OpenWall() {
  const t = roomText();
  const { room, ranked } = useRoom();
  const box = useRef<HTMLElement>(null);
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
        <NotStarted />
        <section
          ref={box}
          aria-label={t.leaderboard}
          class={ranked.length > FEW ? "people" : "people few"}
          tabIndex={0}
        >
          {/* Stays while the table comes and goes, so that MoreBelow can watch its size. */}
          <div>
            <ProgressTable />
          </div>
        </section>
        <MoreBelow box={box} items="li" />
      </section>
    </main>
  );
}
