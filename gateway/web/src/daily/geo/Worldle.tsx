import { useLayoutEffect, useState } from "preact/hooks";
import type { PracticePuzzle } from "../../core/protocol/messages";
import { storageTrouble } from "../../core/storage";
import { useStore } from "../../core/store";
import { coreText } from "../../core/text";
import { useFullscreen } from "../../core/useFullscreen";
import { type Places, usePlaces } from "../../games/geo/places";
import { geoText } from "../../games/geo/text";
import { Pending } from "../../ui/Pending";
import { Banner } from "../Banner";
import { Bar, type DialogName } from "../Bar";
import { Daily, useDay } from "../Daily";
import { Practice } from "../Practice";
import { StatsDialog } from "../StatsDialog";
import { importReport } from "../Transfer";
import { dailyGeo } from "./dailyGeo";
import { Game } from "./Game";
import { GameSettings } from "./GameSettings";
import { HelpDialog } from "./HelpDialog";
import { importOldSaveOnce } from "./importing";
import { changeSave, save } from "./saves";
import { dailySlot, openDay, practiceSlot } from "./slot";

/** The old save's names need the places, and must be in before a round is drawn. */
function useOldSave(places: Places | undefined) {
  const [report, setReport] = useState<string | null>();
  useLayoutEffect(() => {
    if (!places || report !== undefined) return;
    const outcome = importOldSaveOnce(places);
    setReport(outcome && importReport(outcome));
  }, [places]);
  return { ready: report !== undefined, report };
}

export default function Worldle({ practice }: { practice: boolean }) {
  const { helpSeen } = useStore(save);
  const trouble = useStore(storageTrouble);
  const load = usePlaces();
  const places = load.value;
  const oldSave = useOldSave(places);
  const days = useDay(dailyGeo, practice);
  const [fullscreen, toggleFullscreen] = useFullscreen();
  // A player whose save was set aside is no newcomer, and should see the notice first.
  const [dialog, setDialog] = useState<DialogName | null>(helpSeen || trouble ? null : "help");

  function close() {
    setDialog(null);
    if (!helpSeen) changeSave((current) => ({ ...current, helpSeen: true }));
  }

  return (
    <div class={fullscreen ? "worldle fullscreen" : "worldle"}>
      <Bar
        game={dailyGeo}
        day={practice ? null : days.day}
        fullscreen={fullscreen}
        onFullscreen={toggleFullscreen}
        onOpen={setDialog}
        onDaily={days.moveOn}
      />
      <main>
        {oldSave.report && <Banner>{oldSave.report}</Banner>}
        {!places || !oldSave.ready ? (
          <Pending load={load}>{geoText().loadingPlaces}</Pending>
        ) : practice ? (
          <Practice game={dailyGeo} route="practice" today={days.today}>
            {(puzzle: PracticePuzzle, next) => (
              <Game
                key={puzzle.id}
                slot={practiceSlot(puzzle.id)}
                puzzle={puzzle}
                places={places}
                today={days.today}
              >
                {next}
              </Game>
            )}
          </Practice>
        ) : (
          <Daily game={dailyGeo} open={openDay} {...days}>
            {(puzzle, next) => (
              <Game slot={dailySlot(days.day)} puzzle={puzzle} places={places} today={days.today}>
                {next}
              </Game>
            )}
          </Daily>
        )}
        {trouble && <Banner>{coreText().storage[trouble]}</Banner>}
      </main>
      {dialog === "help" && <HelpDialog places={places} onClose={close} />}
      {dialog === "stats" && (
        <StatsDialog game={dailyGeo} today={days.today} practice={practice} onClose={close} />
      )}
      {dialog === "settings" && <GameSettings onClose={close} />}
    </div>
  );
}
