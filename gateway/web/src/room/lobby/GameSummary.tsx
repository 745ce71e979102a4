import type { GameSettings } from "../../core/protocol/messages";
import { playsTogether } from "../../core/protocol/modes";
import { factsOf, GAMES, isHard } from "../../games";
import { siteText } from "../../site/text";
import { useRoom } from "../context";
import { puzzleCount } from "../play/progress";
import { roomText } from "../text";

/** A phrase for each of the folded options that is not at its default. */
export function chosenOptions(settings: GameSettings): string[] {
  const t = roomText().setup;
  const { draw } = GAMES[settings.game];
  return [
    ...factsOf(settings),
    isHard(settings) && t.hard,
    settings.reveal === "end" && t.reveal,
    ...(draw && !settings.custom ? draw.summary(settings) : []),
  ].filter((phrase) => phrase !== false);
}

/** The settings in a few words, for those who cannot change them. */
export function GameSummary() {
  const t = roomText().setup;
  const { settings } = useRoom().room;
  const mode = siteText().modes[settings.mode];
  const facts = [
    t.count[settings.game](puzzleCount(settings)),
    playsTogether(settings) ? t.secondsEach(settings.seconds) : t.minutesInAll(settings.minutes),
    settings.custom && t.custom,
    ...chosenOptions(settings),
  ];
  return (
    <>
      <h2>{mode.name}</h2>
      <p>{mode.rule}</p>
      <ul class="facts">{facts.map((fact) => fact && <li>{fact}</li>)}</ul>
      {isHard(settings) && <small>{t.hardHint}</small>}
    </>
  );
}
