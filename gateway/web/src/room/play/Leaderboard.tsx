import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { Ranked } from "../../core/connection/state";
import { number } from "../../core/i18n/format";
import { settings } from "../../core/settings";
import { coreText } from "../../core/text";
import type { Colour } from "../../games/word/Tiles";
import { Pips } from "../../ui/Pips";
import { Waiting } from "../../ui/Waiting";
import { useRoom } from "../context";
import { Avatar, Name } from "../Name";
import { isAway } from "../open/kind";
import { outInRound } from "../show/field";
import { hidesRanks, linesShown, placeLabel } from "../show/ranks";
import { roomText } from "../text";
import { useChange } from "../timing";
import { CROWD, useThrottled } from "./crowd";
import { puzzleCount, puzzleNumber } from "./progress";
import { useRowsInView } from "./useRowsInView";

/** Rows further down are rarely in view, and sliding them all would cost frames. */
const SLIDING_ROWS = 20;

/** A rival's guess, or the place for one. */
export function Colours({ of }: { of: string | null }) {
  if (!of) return <span class="colours" />;
  const words = [...of].map((colour) => coreText().colours[colour as Colour]);
  return (
    <span
      class="colours"
      key={of}
      role="img"
      aria-label={words.join(", ")}
      style={{ "--count": of.length }}
    >
      <Pips colours={of} />
    </span>
  );
}

export function Leaderboard() {
  const t = roomText();
  const inRoom = useRoom();
  const { room, me, ranked: live } = inRoom;
  const everybody = useThrottled(live, live.length);
  const ranked = useMemo(
    () => linesShown(inRoom, everybody, ({ row }) => row.player === me.player),
    [everybody, hidesRanks(inRoom)],
  );
  const count = puzzleCount(room.settings);
  const { list, from, to } = useRowsInView(ranked.length);
  return useMemo(() => {
    const size = ranked.length;
    if (!size) return <Waiting>{t.waitingForRows}</Waiting>;
    const items: JSX.Element[] = [];
    let leftOut = 0;
    for (const [index, { row, place }] of ranked.entries()) {
      const own = row.player === me.player;
      const drawn = size <= CROWD || own || (index >= from && index < to);
      if (drawn && leftOut) items.push(<Gap key={index} rows={leftOut} />);
      if (drawn)
        items.push(<Entry key={row.player} {...{ row, place, own, index, size, count }} />);
      leftOut = drawn ? 0 : leftOut + 1;
    }
    return (
      <ol
        ref={list}
        class="leaderboard"
        aria-label={t.leaderboard}
        tabIndex={0}
        style={{ "--digits": `${size}`.length }}
      >
        {items}
        {leftOut > 0 && <Gap rows={leftOut} />}
      </ol>
    );
  }, [ranked, from, to, me.player, count, t]);
}

/** Stands in for a crowd's rows that are out of view. */
function Gap({ rows }: { rows: number }) {
  return <li aria-hidden="true" style={{ height: `calc(${rows} * var(--entry-height))` }} />;
}

function Entry(props: Ranked & { own: boolean; index: number; size: number; count: number }) {
  const { row, place, own, index, size, count } = props;
  const t = roomText();
  const inRoom = useRoom();
  const away = isAway(inRoom.room, row);
  const label = placeLabel(inRoom, place);
  const element = useRef<HTMLLIElement>(null);
  useChange(index, (before) => {
    if (size > CROWD) return; // its rows would be crossing each other all the time
    if (settings.get().reducedMotion || Math.min(index, before) >= SLIDING_ROWS) return;
    const slide = { translate: [`0 ${(before - index) * 100}%`, "0 0"] };
    element.current?.animate(slide, { duration: 450, easing: "ease-in-out" });
  });
  // Preact skips a tree that is the same object as last time: most rows, most of the time.
  return useMemo(() => {
    const round = outInRound(inRoom.room, row);
    const at = `${round === undefined ? puzzleNumber(row.round, row.out, count) : round + 1}/${count}`;
    const finished = row.bonus ? t.speedBonus(row.bonus) : t.done;
    const progress = row.out ? `${at} · ${t.out}` : row.done ? finished : at;
    const notes = [own && t.you, progress, row.bot && t.levels[row.bot], away && t.away];
    return (
      <li
        ref={element}
        data-out={row.out}
        aria-current={own}
        aria-posinset={index + 1}
        aria-setsize={size}
      >
        <b class="place">{label}</b>
        <Avatar of={row} />
        <div class="grow">
          <Name of={row} />
          <small>{notes.filter(Boolean).join(" · ")}</small>
        </div>
        <Colours of={row.latest} />
        <b class="points" role="img" aria-label={t.points(row.points)}>
          {number(row.points)}
        </b>
      </li>
    );
  }, [row, away, label, own, index, size, count, t]);
}
