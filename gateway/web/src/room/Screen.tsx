import { useLayoutEffect, useRef } from "preact/hooks";
import { settings } from "../core/settings";
import { useRoom } from "./context";
import { Lobby } from "./lobby/Lobby";
import { Overview } from "./open/ClosingDate";
import { staysOpen } from "./open/kind";
import { Countdown } from "./play/Countdown";
import { Play } from "./play/Play";
import { Wall } from "./play/Wall";
import { RoomBar } from "./RoomBar";
import { Results } from "./results/Results";
import { Reviews } from "./results/Reviews";
import { isLeftBehind } from "./show/field";
import { ReactionLayer, ShowPart } from "./show/ShowPart";
import { useAfter } from "./timing";

/** Long enough for the last row to turn over. */
const RESULTS_DELAY_MS = 1400;

const SCREENS = {
  lobby: Lobby,
  countdown: Countdown,
  play: Play,
  wall: Wall,
  overview: () => (
    <main class="open-game" tabIndex={-1}>
      <Overview />
    </main>
  ),
  results: Results,
};

export function Screen() {
  const inRoom = useRoom();
  const { room, me, playing, alone, choosing } = inRoom;
  const last = useRef("");
  const nothingToPlay = staysOpen(room) && room.phase === "playing" && !me.open;
  const delayOver = useAfter(room.phase === "finished" || nothingToPlay, RESULTS_DELAY_MS);
  const delaying = last.current === "play" && !delayOver && !settings.get().reducedMotion;

  const atRest = nothingToPlay && !delaying;
  const inGame = atRest ? "overview" : playing && !isLeftBehind(inRoom) ? "play" : "wall";
  const name = (
    {
      lobby: alone && !choosing ? "countdown" : "lobby",
      countdown: "countdown",
      playing: inGame,
      intermission: inGame,
      finished: delaying ? "play" : "results",
    } as const
  )[room.phase];

  // A new screen is scrolled to its top, and takes the focus if nothing has it.
  useLayoutEffect(() => {
    last.current = name;
    scrollTo(0, 0);
    if (document.activeElement === document.body) {
      document.querySelector("main")?.focus({ preventScroll: true });
    }
  }, [name]);

  const withAudience = room.phase !== "lobby" && !alone && !staysOpen(room);
  const Shown = SCREENS[name];
  return (
    <Reviews>
      <RoomBar inGame={name === "play"} />
      <Shown key={room.match} />
      {withAudience && <ShowPart quiet part="notices" />}
      {withAudience && room.settings.reactions && <ReactionLayer quiet />}
    </Reviews>
  );
}
