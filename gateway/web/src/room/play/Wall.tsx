import { useEffect, useMemo, useRef } from "preact/hooks";
import { number } from "../../core/i18n/format";
import type { Row } from "../../core/protocol/messages";
import { TRIES } from "../../core/protocol/rules";
import { siteText } from "../../site/text";
import { MoreBelow } from "../../ui/MoreBelow";
import { useRoom } from "../context";
import { Name } from "../Name";
import { outInRound, playersLeft } from "../show/field";
import { hidesRanks } from "../show/ranks";
import { ShowPart } from "../show/ShowPart";
import { LiveTeams } from "../teams/LiveTeams";
import { roomText } from "../text";
import { CROWD, useThrottled } from "./crowd";
import { Colours, Leaderboard } from "./Leaderboard";
import { puzzleCount } from "./progress";
import { Timer } from "./Timer";

/** A running game for those who do not play. The rows that it draws hold no letters. */
export function Wall() {
  const t = roomText();
  const inRoom = useRoom();
  const { room, rows, ranked, act } = inRoom;
  const { mode } = room.settings;
  const players = [...useThrottled(rows, ranked.length).values()].filter(
    (row) => row.playing && outInRound(room, row) === undefined,
  );
  const pause = room.ends_at ? t.play.nextRound : t.play.hostsTurn;
  const done = t.projector.finished(players.filter((row) => row.done).length, players.length);
  const grids = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!room.grids) void act({ type: "show_grids" });
  }, [room.grids, room.match]);
  return (
    <main class={players.length > CROWD ? "wall crowd" : "wall"} tabIndex={-1}>
      <div class="wall-head">
        <h2 class="grow">
          {siteText().modes[mode].name}
          {room.round !== null && ` · ${t.puzzleOf(room.round + 1, puzzleCount(room.settings))}`}
          <small>
            {[playersLeft(inRoom), room.phase === "intermission" ? pause : done]
              .filter(Boolean)
              .join(" · ")}
          </small>
        </h2>
        <Timer />
        <LiveTeams />
        <ShowPart part="watching" />
      </div>
      <section class="standings card">
        <h2>{t.leaderboard}</h2>
        <Leaderboard />
      </section>
      <div class="wall-grids">
        <section ref={grids} class="grids" aria-label={t.projector.grids} tabIndex={0}>
          <ul style={{ "--root": Math.sqrt(Math.max(ranked.length, 4)) }}>
            {players.map((row) => (
              <Grid key={row.player} row={row} withPoints={!hidesRanks(inRoom)} />
            ))}
          </ul>
        </section>
        <MoreBelow box={grids} items="li" />
      </div>
      <ShowPart quiet part="reactions" />
    </main>
  );
}

function Grid({ row, withPoints }: { row: Row; withPoints: boolean }) {
  return useMemo(
    () => (
      <li class={row.done ? "card done" : "card"}>
        <div>
          <Name of={row} />
          {withPoints && <b class="points">{number(row.points)}</b>}
        </div>
        {Array.from({ length: TRIES }, (_, at) => (
          <Colours of={row.grid?.[at] ?? null} />
        ))}
      </li>
    ),
    [row, withPoints, roomText()],
  );
}
