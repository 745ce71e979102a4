import { homeText } from "../../site/text";
import { useRoom } from "../context";
import { puzzleCount } from "../play/progress";
import { roomText } from "../text";

/** The settings in a few words, for those who cannot change them. */
export function GameSummary() {
  const t = roomText().setup;
  const { settings } = useRoom().room;
  const mode = homeText().modes[settings.mode];
  const drawnPlaces = settings.game === "geo" && !settings.custom;
  const facts = [
    t.count[settings.game](puzzleCount(settings)),
    settings.mode === "blitz" ? t.secondsEach(settings.seconds) : t.minutesInAll(settings.minutes),
    settings.custom && t.custom,
    settings.game === "word" && settings.hard && t.hard,
    settings.reveal === "end" && t.reveal,
    drawnPlaces && settings.pool !== "all" && t.pools[settings.pool],
    ...(drawnPlaces ? settings.regions.map((region) => t.regions[region]) : []),
  ];
  return (
    <>
      <h2>{mode.name}</h2>
      <p>{mode.rule}</p>
      <ul class="facts">{facts.map((fact) => fact && <li>{fact}</li>)}</ul>
      {settings.game === "word" && settings.hard && <small>{t.hardHint}</small>}
    </>
  );
}
