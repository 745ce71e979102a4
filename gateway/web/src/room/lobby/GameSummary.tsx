import type { GameSettings } from "../../core/protocol/messages";
import { playsTogether } from "../../core/protocol/modes";
import { factsOf, GAMES, isHard } from "../../games";
import { siteText } from "../../site/text";
import { useRoom } from "../context";
import { kindOfRoom } from "../open/kind";
import { paceOf } from "../open/pace";
import { puzzleCount } from "../play/progress";
import { teamText } from "../teams/text";
import { roomText } from "../text";

/** A phrase for each of the folded options that is not at its default. */
export function chosenOptions(settings: GameSettings): string[] {
  const t = roomText().setup;
  const { draw } = GAMES[settings.game];
  return [
    ...factsOf(settings),
    settings.teams > 0 && teamText().count(settings.teams),
    isHard(settings) && t.hard,
    settings.reveal === "end" && t.reveal,
    settings.advance === "host" && playsTogether(settings) && t.advance,
    settings.ranks === "top" && t.ranks,
    !settings.reactions && !settings.days && t.noReactions,
    ...(draw && !settings.custom ? draw.summary(settings) : []),
  ].filter((phrase) => phrase !== false);
}

/** The settings in a few words, for those who cannot change them. */
export function GameSummary() {
  const t = roomText().setup;
  const { room } = useRoom();
  const { settings } = room;
  const kind = kindOfRoom(room);
  const mode = siteText().modes[settings.mode];
  const facts = [
    t.count[settings.game](puzzleCount(settings)),
    ...timing(settings),
    settings.custom && t.custom,
    ...chosenOptions(settings),
  ];
  return (
    <>
      <h2>{kind ? `${siteText().open.kinds[kind]} · ${mode.name}` : mode.name}</h2>
      <p>{mode.rule}</p>
      <ul class="facts">{facts.map((fact) => fact && <li>{fact}</li>)}</ul>
      {isHard(settings) && <small>{t.hardHint}</small>}
    </>
  );
}

function timing(settings: GameSettings): string[] {
  const { setup, overDays } = roomText();
  const { days, per_day, seconds, minutes } = settings;
  if (per_day) return [paceOf(settings), overDays.length(days)];
  if (days) return [overDays.length(days)];
  return [playsTogether(settings) ? setup.secondsEach(seconds) : setup.minutesInAll(minutes)];
}
