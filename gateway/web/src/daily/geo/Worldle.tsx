import { useLayoutEffect, useState } from "preact/hooks";
import { storageTrouble } from "../../core/storage";
import { useStore } from "../../core/store";
import { shellText } from "../../core/text";
import { useFullscreen } from "../../core/useFullscreen";
import { type Places, usePlaces } from "../../games/geo/places";
import { geoText } from "../../games/geo/text";
import { Pending } from "../../ui/Pending";
import { Banner } from "./Banner";
import { Bar, type DialogName } from "./Bar";
import { Daily, useDay } from "./Daily";
import { GameSettings } from "./GameSettings";
import { HelpDialog } from "./HelpDialog";
import { importOldSaveOnce } from "./importing";
import { Practice } from "./Practice";
import { StatsDialog } from "./StatsDialog";
import { changeSave, save } from "./saveStore";
import { importReport } from "./Transfer";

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
  const places = usePlaces();
  const oldSave = useOldSave(places.value);
  const days = useDay(practice);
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
        day={practice ? null : days.day}
        fullscreen={fullscreen}
        onFullscreen={toggleFullscreen}
        onOpen={setDialog}
        onDaily={days.moveOn}
      />
      <main>
        {oldSave.report && <Banner>{oldSave.report}</Banner>}
        {!places.value || !oldSave.ready ? (
          <Pending load={places}>{geoText().loadingPlaces}</Pending>
        ) : practice ? (
          <Practice places={places.value} today={days.today} />
        ) : (
          <Daily places={places.value} {...days} />
        )}
        {trouble && <Banner>{shellText().storage[trouble]}</Banner>}
      </main>
      {dialog === "help" && <HelpDialog places={places.value} onClose={close} />}
      {dialog === "stats" && <StatsDialog today={days.today} practice={practice} onClose={close} />}
      {dialog === "settings" && <GameSettings onClose={close} />}
    </div>
  );
}
