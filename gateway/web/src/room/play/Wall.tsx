import { useEffect, useMemo, useRef } from "preact/hooks";
import { number } from "../../core/i18n/format";
import type { Row } from "../../core/protocol/messages";
import { TRIES } from "../../core/protocol/rules";
import { siteText } from "../../site/text";
import { MoreBelow } from "../../ui/MoreBelow";
import { useRoom } from "../context";
import { Name } from "../Name";
import { LiveTeams } from "../teams/LiveTeams";
import { roomText } from "../text";
import { CROWD, useThrottled } from "./crowd";
import { Colours, Leaderboard } from "./Leaderboard";
import { puzzleCount } from "./progress";
import { Timer } from "./Timer";

/** A running game for those who do not play. It draws rows alone, and they hold no letters. */
export function Wall() {
  const t = roomText();
  const { room, rows, ranked, act } = useRoom();
  const { mode } = room.settings;
  const players = [...useThrottled(rows, ranked.length).values()].filter((row) => row.playing);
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
            {room.phase === "intermission"
              ? t.play.nextRound
              : t.projector.finished(players.filter((row) => row.done).length, players.length)}
          </small>
        </h2>
        <Timer />
        <LiveTeams />
      </div>
      <section class="standings card">
        <h2>{t.leaderboard}</h2>
        <Leaderboard />
      </section>
      <div class="wall-grids">
        <section ref={grids} class="grids" aria-label={t.projector.grids} tabIndex={0}>
          <ul style={{ "--root": Math.sqrt(Math.max(ranked.length, 4)) }}>
            {players.map((row) => (
              <Grid key={row.player} row={row} />
            ))}
          </ul>
        </section>
        <MoreBelow box={grids} items="li" />
      </div>
    </main>
  );
}

function Grid({ row }: { row: Row }) {
  return useMemo(
    () => (
      <li class={row.done ? "card done" : "card"}>
        <div>
          <Name of={row} />
          <b class="points">{number(row.points)}</b>
        </div>
        {Array.from({ length: TRIES }, (_, at) => (
          <Colours of={row.grid?.[at] ?? null} />
        ))}
      </li>
    ),
    [row, roomText()],
  );
}
