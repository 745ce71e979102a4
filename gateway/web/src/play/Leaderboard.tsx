import "./leaderboard.css";
import { useMemo, useRef } from "preact/hooks";
import type { Ranked } from "../connection/state";
import { homeText } from "../home/text";
import { number } from "../i18n/format";
import { useRoom } from "../room/context";
import { Avatar, Name } from "../room/Name";
import { roomText } from "../room/text";
import { useChange, useSampled } from "../room/timing";
import { settings } from "../settings/settings";
import { Pips } from "../ui/Pips";
import { Waiting } from "../ui/Waiting";
import type { Colour } from "../word/Tiles";
import { puzzleCount } from "./progress";

/** Rows further down are rarely in view, and sliding them all would cost frames. */
const SLIDING_ROWS = 20;
/** A crowd's rows change ten times a second: more than eyes can follow or a phone can draw. */
const CROWD = 50;
const CROWD_BEAT_MS = 700;

/** A rival's guess. */
export function Colours({ of }: { of: string | null }) {
  if (!of) return <span class="colours" />;
  const words = [...of].map((colour) => homeText().colours[colour as Colour]);
  return (
    <span class="colours" key={of} role="img" aria-label={words.join(", ")}>
      <Pips colours={of} />
    </span>
  );
}

export function Leaderboard() {
  const t = roomText();
  const { room, me, ranked: live } = useRoom();
  const ranked = useSampled(live, live.length > CROWD && CROWD_BEAT_MS);
  const count = puzzleCount(room.settings);
  return useMemo(() => {
    if (!ranked.length) return <Waiting>{t.waitingForRows}</Waiting>;
    return (
      <ol class="leaderboard" aria-label={t.leaderboard} tabIndex={0}>
        {ranked.map(({ row, place }, index) => (
          <Entry
            key={row.player}
            own={row.player === me.player}
            {...{ row, place, index, count }}
          />
        ))}
      </ol>
    );
  }, [ranked, me.player, count, t]);
}

function Entry(props: Ranked & { own: boolean; index: number; count: number }) {
  const { row, place, own, index, count } = props;
  const t = roomText();
  const element = useRef<HTMLLIElement>(null);
  useChange(index, (before) => {
    if (settings.get().reducedMotion || Math.min(index, before) >= SLIDING_ROWS) return;
    const slide = { translate: [`0 ${(before - index) * 100}%`, "0 0"] };
    element.current?.animate(slide, { duration: 450, easing: "ease-in-out" });
  });
  // Preact skips a tree that is the same object as last time: most rows, most of the time.
  return useMemo(() => {
    const progress = row.done ? t.done : `${Math.min(row.round + 1, count)}/${count}`;
    return (
      <li ref={element} aria-current={own}>
        <b class="place">{place}</b>
        <Avatar of={row} />
        <div class="grow">
          <Name of={row} />
          <small>
            {[own && t.you, progress, !row.connected && t.away].filter(Boolean).join(" · ")}
          </small>
        </div>
        <Colours of={row.latest} />
        <b class="points" role="img" aria-label={t.points(row.points)}>
          {number(row.points)}
        </b>
      </li>
    );
  }, [row, place, own, count, t]);
}
