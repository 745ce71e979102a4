import { useEffect, useState } from "preact/hooks";
import { feedback } from "../../core/feedback";
import { playsTogether } from "../../core/protocol/modes";
import { coreText } from "../../core/text";
import { factsOf, GAMES } from "../../games";
import { announce } from "../../ui/notices";
import { useRoom } from "../context";
import { staysOpen } from "../open/kind";
import { playersLeft } from "../show/field";
import { ShowPart } from "../show/ShowPart";
import { LiveTeams } from "../teams/LiveTeams";
import { roomText } from "../text";
import { useChange } from "../timing";
import { Leaderboard } from "./Leaderboard";
import { puzzleCount } from "./progress";
import { Rivals } from "./Rivals";
import { SkipButton } from "./SkipButton";
import { Status } from "./Status";

/** How long a closed puzzle stays in view. */
const SHOW_CLOSED_MS = 1600;

export function Play() {
  const t = roomText();
  const inRoom = useRoom();
  const { room, me, rows, connection } = inRoom;
  // Computer players have a leaderboard too.
  const alone = inRoom.alone && rows.size <= 1;
  const closed = me.history.length;
  const [faded, setFaded] = useState(closed);
  const justClosed = closed > faded && me.history.at(-1)?.outcome !== "unplayed";

  useEffect(() => {
    const timer = setTimeout(() => setFaded(closed), SHOW_CLOSED_MS);
    return () => clearTimeout(timer);
  }, [closed]);
  useChange(closed, () => feedback(me.history.at(-1)?.outcome === "solved" ? "win" : "lose"));
  useEffect(() => {
    if (!me.open) return;
    const { game, language } = room.settings;
    const facts = factsOf({ game, language, letters: me.letters ?? undefined });
    const hint = me.hint ? [`${coreText().hint} ${me.hint}`] : [];
    announce([t.puzzleOf(me.round + 1, puzzleCount(room.settings)), ...facts, ...hint].join(". "));
  }, [me.round, me.open]);

  const { Board } = GAMES[room.settings.game];
  const together = playsTogether(room.settings);
  const paused = room.phase === "intermission";
  // The recap has the host's button for the next round.
  const withStandings = !alone || (paused && room.ends_at === null);
  const resting = !me.open && !justClosed;
  const cheers = rows.get(me.player)?.out && !staysOpen(room) && !inRoom.alone;
  return (
    <main class={`play ${room.settings.game}${alone ? " solo" : ""}`} tabIndex={-1}>
      {!alone && <Rivals />}
      <div class="play-status">
        <Status />
        {me.open && <SkipButton blocked={justClosed && !together} />}
      </div>
      <Board
        me={me}
        settings={room.settings}
        justClosed={justClosed}
        together={together}
        state={connection.state}
        guess={(round, text) => connection.send({ type: "guess", round, text })}
      />
      {withStandings && (
        <section class={resting ? "standings card resting" : "standings card"}>
          {paused && <ShowPart part="recap" />}
          <h2>{[t.leaderboard, playersLeft(inRoom)].filter(Boolean).join(" · ")}</h2>
          <LiveTeams />
          <Leaderboard />
          {cheers && <ShowPart quiet part="reactions" />}
        </section>
      )}
    </main>
  );
}
