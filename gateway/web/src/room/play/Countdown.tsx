import { useEffect } from "preact/hooks";
import { feedback } from "../../core/feedback";
import { GAMES } from "../../games";
import { announce } from "../../ui/notices";
import { useRoom } from "../context";
import { GameSummary } from "../lobby/GameSummary";
import { OwnTeam } from "../teams/OwnTeam";
import { roomText } from "../text";
import { useSecondsLeft } from "../timing";

export function Countdown() {
  const t = roomText().play;
  const { room } = useRoom();
  const left = useSecondsLeft();
  useEffect(() => void announce(t.getReady), []);
  useEffect(() => feedback(left ? "tick" : "go"), [left]);
  return (
    <main class="countdown column stack centred alone" tabIndex={-1}>
      <p class="muted">{t.getReady}</p>
      <p class="count" key={left} data-left={left} role="timer">
        {left || "…"}
      </p>
      <OwnTeam />
      <GameSummary />
      <PreloadNames key={room.settings.game} />
    </main>
  );
}

/** So that the names are there when the clock starts. */
function PreloadNames() {
  GAMES[useRoom().room.settings.game].useNames();
  return null;
}
