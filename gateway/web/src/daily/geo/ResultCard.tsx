import type { ComponentChildren } from "preact";
import { language } from "../../core/i18n/language";
import { TRIES } from "../../core/protocol/rules";
import { settings } from "../../core/settings";
import { publicLink, titles } from "../../core/site";
import { useStore } from "../../core/store";
import { useLoad } from "../../core/useLoad";
import type { Places } from "../../games/geo/places";
import { WorldMap } from "../../games/geo/WorldMap";
import { Pending } from "../../ui/Pending";
import { ShareButtons } from "../../ui/Share";
import { dailyName } from "../dayNames";
import { DailyFigures, PracticeFigures } from "../Figures";
import { Result } from "../Result";
import { dailyText } from "../text";
import { BonusRounds } from "./BonusRounds";
import { dailyGeo } from "./dailyGeo";
import { type GeoRound, guessedCodes } from "./round";
import { shareText } from "./shareText";
import { concede, judge, type Slot } from "./slot";
import { worldleText } from "./text";

interface Props {
  slot: Slot;
  round: GeoRound;
  places: Places;
  today: string;
  /** The round has just been finished on this page. */
  fresh: boolean;
  children: ComponentChildren;
}

const wasGivenUp = (slot: Slot, { status, guesses }: GeoRound) =>
  !slot.day && status === "lost" && guesses.length < TRIES;

/** Null for a round that was played against another answer: in the old version, or on another server. */
async function answerOf(slot: Slot, round: GeoRound) {
  if (round.old) return null;
  const ask = wasGivenUp(slot, round) ? concede : judge;
  const { tries, answer } = await ask(slot, guessedCodes(round));
  const same = tries.length === round.guesses.length && tries[0]?.km === round.guesses[0]?.km;
  return same ? answer : null;
}

export function ResultCard({ slot, round, places, today, fresh, children }: Props) {
  const t = worldleText();
  const { contrast } = useStore(settings);
  const load = useLoad(() => answerOf(slot, round), [language.get(), `${guessedCodes(round)}`]);
  const answer = load.value;

  const text = shareText(slot.day ? round : { ...round, bonus: {} }, {
    heading: slot.day ? dailyName(dailyGeo, slot.day) : `${titles.geo} · ${dailyText().practice}`,
    address: publicLink(slot.day ? "/worldle" : "/worldle/practice"),
    highContrast: contrast,
  });

  return (
    <Result
      {...{ round, fresh }}
      answer={answer?.name}
      arrived={answer !== undefined || !!load.error}
    >
      {answer === null && <p class="muted centred">{t.playedElsewhere}</p>}
      {answer === undefined && <Pending load={load}>{t.loadingAnswer}</Pending>}
      {answer && (
        <>
          <div>
            <WorldMap places={places} answer={answer.code} boards={[{ tries: round.guesses }]} />
            <p class="worldle-links" translate={false}>
              <a href={answer.maps} target="_blank" rel="noreferrer">
                Google Maps
              </a>
              <a href={answer.wikipedia} target="_blank" rel="noreferrer">
                Wikipedia
              </a>
            </p>
          </div>
          {slot.clue !== "flag" && !wasGivenUp(slot, round) && (
            <BonusRounds {...{ slot, round, answer, places }} />
          )}
        </>
      )}
      {round.guesses.length > 0 && <ShareButtons text={text} />}
      {slot.day ? (
        <DailyFigures game={dailyGeo} today={today} />
      ) : (
        <PracticeFigures game={dailyGeo} />
      )}
      {children}
    </Result>
  );
}
