import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { dialogs, useBack } from "../../core/dialogs";
import type { RoomView } from "../../core/protocol/messages";
import { playsTogether } from "../../core/protocol/modes";
import { lazy } from "../../ui/lazy";
import { isRunning, RoomContext, useRoom } from "../context";
import { staysOpen } from "../open/kind";
import { Countdown } from "../play/Countdown";
import { AtGame } from "../results/AtGame";
import { Reviews } from "../results/Reviews";
import { ReactionLayer } from "../show/ShowPart";
import { useChange } from "../timing";
import { Bar } from "./Bar";
import { Finale, PastSlides } from "./Finale";
import { Race } from "./Race";
import { Recap } from "./Recap";
import { Round } from "./Round";
import { useHindsight } from "./useHindsight";
import { Welcome } from "./Welcome";

export { default as styles } from "./projector.css?url";

const OpenWall = lazy(() => import("../open/OpenWall"));

function screenOf(room: RoomView) {
  if (room.phase !== "playing") return room.phase;
  if (staysOpen(room)) return "open";
  return playsTogether(room.settings) ? "round" : "race";
}

/**
 * The room for a big screen. Its reader may be playing, or may have set the list, so nothing under
 * here reads their board or history. An answer comes from a recap or a finished game alone.
 */
export default function Projector() {
  const inRoom = useRoom();
  const { room, act } = inRoom;
  const screen = screenOf(room);
  const hindsight = useHindsight();

  // A running game may have the same list as a past one.
  const [chosen, choose] = useState<RoomView>();
  const past = isRunning(room) ? undefined : chosen;
  useChange(room.phase, () => choose(undefined));
  useBack(!!past, () => choose(undefined));
  function goThrough(game: RoomView) {
    for (const { element, close } of dialogs.get()) if (element) close();
    choose(game);
  }

  useLayoutEffect(() => {
    document.documentElement.classList.add("projecting");
    return () => document.documentElement.classList.remove("projecting");
  }, []);
  const needsGrids = isRunning(room) && !staysOpen(room) && !room.grids;
  useEffect(() => {
    if (needsGrids) void act({ type: "show_grids" });
  }, [needsGrids, room.match]);

  const screens = {
    lobby: <Welcome />,
    countdown: <Countdown />,
    open: <OpenWall />,
    round: <Round key={room.round} />,
    race: <Race />,
    intermission: <Recap key={room.round} placesBefore={hindsight.placesBefore} />,
    finished: <Finale sawLastRound={hindsight.sawLastRound} />,
  };
  return (
    <RoomContext.Provider value={{ ...inRoom, goThrough: isRunning(room) ? undefined : goThrough }}>
      <Reviews>
        <div class="projector">
          <Bar withCode={screen !== "lobby" && screen !== "open"} />
          {past ? (
            <AtGame key={past.match} room={past}>
              <PastSlides onDone={() => choose(undefined)} />
            </AtGame>
          ) : (
            screens[screen]
          )}
          {room.settings.reactions && <ReactionLayer quiet />}
        </div>
      </Reviews>
    </RoomContext.Provider>
  );
}
