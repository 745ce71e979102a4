import { useEffect } from "preact/hooks";
import { feedback } from "../../core/feedback";
import { usePlaces } from "../../games/geo/places";
import { announce } from "../../ui/notices";
import { useRoom } from "../context";
import { GameSummary } from "../lobby/GameSummary";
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
      <GameSummary />
      {room.settings.game === "geo" && <FetchPlaces />}
    </main>
  );
}

/** So that the names are there when the clock starts. */
function FetchPlaces() {
  usePlaces();
  return null;
}
