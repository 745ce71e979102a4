import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { PracticePuzzle } from "../../core/protocol/messages";
import { Link } from "../../core/router";
import { useStore } from "../../core/store";
import { type Places, usePlaces } from "../../games/geo/places";
import { geoText } from "../../games/geo/text";
import { Pending } from "../../ui/Pending";
import { Banner } from "../Banner";
import { Daily, useDay } from "../Daily";
import { DailyPage } from "../DailyPage";
import { Practice } from "../Practice";
import type { SaveFile } from "../saveFile";
import { importReport } from "../Transfer";
import { dailyText } from "../text";
import { dailyGeo } from "./dailyGeo";
import { Game } from "./Game";
import { GameSettings } from "./GameSettings";
import { HelpDialog } from "./HelpDialog";
import { importOldSaveOnce } from "./importing";
import { PlanButton } from "./practice/PlanButton";
import { nextWish } from "./practice/planStore";
import { save } from "./saves";
import { dailySlot, openDay, practiceSlot } from "./slot";
import { worldleText } from "./text";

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

/** `onDaily` is called before the Daily link is followed. */
function Modes({ practice, onDaily }: { practice: boolean; onDaily(): void }) {
  const t = dailyText();
  return (
    <nav class="worldle-modes" aria-label={t.mode}>
      <Link to="/worldle" aria-current={!practice && "page"} onClickCapture={onDaily}>
        {t.daily}
      </Link>
      <Link to="/worldle/practice" aria-current={practice && "page"}>
        {t.practice}
      </Link>
    </nav>
  );
}

interface Props {
  practice: boolean;
  saveFile: SaveFile;
  /** What else there is to play, at the foot of a daily's result. */
  onward: ComponentChildren;
}

export function Worldle({ practice, saveFile, onward }: Props) {
  const { helpSeen } = useStore(save);
  const load = usePlaces();
  const places = load.value;
  const oldSave = useOldSave(places);
  const days = useDay(dailyGeo, practice);

  return (
    <DailyPage
      game={dailyGeo}
      day={practice ? null : days.day}
      today={days.today}
      {...{ saveFile, helpSeen }}
      choice={<Modes practice={practice} onDaily={days.moveOn} />}
      help={(close) => <HelpDialog places={places} onClose={close} />}
      Settings={GameSettings}
    >
      {oldSave.report && <Banner>{oldSave.report}</Banner>}
      {!places || !oldSave.ready ? (
        <Pending load={load}>{geoText().loadingPlaces}</Pending>
      ) : practice ? (
        <Practice
          game={dailyGeo}
          route="practice"
          today={days.today}
          nextLabel={worldleText().nextPractice}
          wish={() => nextWish(places)}
          Choices={PlanButton}
        >
          {(puzzle: PracticePuzzle, next) => (
            <Game
              key={puzzle.id}
              slot={practiceSlot(puzzle)}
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
              {onward}
            </Game>
          )}
        </Daily>
      )}
    </DailyPage>
  );
}
