import { useEffect, useRef } from "preact/hooks";
import { api, type Refused } from "../../core/api";
import { language } from "../../core/i18n/language";
import type { DailyPuzzle } from "../../core/protocol/messages";
import { navigate } from "../../core/router";
import { useStore } from "../../core/store";
import { useLoad } from "../../core/useLoad";
import type { Places } from "../../games/geo/places";
import { Button } from "../../ui/Button";
import { announce } from "../../ui/notices";
import { Pending } from "../../ui/Pending";
import { Banner } from "./Banner";
import { dailyName } from "./Bar";
import { addDays, clockText, localDay, untilMidnight } from "./dates";
import { Game } from "./Game";
import { isBegun, isFinished, isInProgress } from "./round";
import { freshSave, save } from "./saveStore";
import { dailyTable, play } from "./table";
import { worldleText } from "./text";
import { useClock } from "./useClock";
import { dayProblem, openingDay } from "./whichDay";

export const dayPath = (day: string) => `/worldle?day=${day}`;

export const dayInWords = (day: string, options: Intl.DateTimeFormatOptions) =>
  new Date(day).toLocaleDateString(language.get(), { ...options, timeZone: "UTC" });

/**
 * A round with a guess in it stays on screen past midnight, until the player moves on. One without
 * gives way to the new day's, and then `swapped` is true.
 */
export function useDay(practice: boolean) {
  const { days } = useStore(save);
  const today = useClock(localDay);
  const held = useRef(openingDay(days, new Date()));
  const swappedTo = useRef("");
  const asked = new URLSearchParams(location.search).get("day");
  if (held.current !== today && (asked !== null || !isBegun(days[held.current]))) {
    held.current = today;
    if (asked === null && !practice) swappedTo.current = today;
  }
  const day = asked ?? held.current;
  function moveOn() {
    held.current = localDay(new Date());
  }
  function showToday() {
    moveOn();
    navigate("/worldle");
  }
  const swapped = swappedTo.current === day && !isBegun(days[day]);
  return { day, today, asked: asked !== null, swapped, moveOn, showToday };
}

function Countdown() {
  const left = useClock((now) => clockText(untilMidnight(now)));
  return (
    <p class="worldle-countdown">
      {worldleText().nextIn}{" "}
      <b role="timer" translate={false}>
        {left}
      </b>
    </p>
  );
}

async function openDay(day: string) {
  const puzzle = await api<DailyPuzzle>(`daily/${day}`);
  const round = freshSave().days[day];
  // An unfinished round may have come from the old version, or from another server.
  if (isBegun(round) && !isFinished(round)) await play(dailyTable(day));
  return puzzle;
}

type Props = ReturnType<typeof useDay> & { places: Places };

function Day({ day, today, asked, swapped, places, showToday }: Props) {
  const t = worldleText();
  const { days } = useStore(save);
  const rescore = !!days[day]?.old && !isFinished(days[day]);
  const load = useLoad(() => openDay(day), [rescore]);
  const yesterday = addDays(today, -1);
  const toToday = { label: t.playToday, run: showToday };
  const overtaken = day !== today && !asked;
  useEffect(() => {
    if (overtaken) announce(t.newPuzzle(dailyName(today)));
  }, [overtaken]);
  useEffect(() => {
    if (swapped) announce(t.newDay(dailyName(today)));
  }, [swapped]);

  if ((load.error as Refused | undefined)?.code === "no_such_puzzle" && day === today) {
    return (
      <Banner action={{ label: t.practice, run: () => navigate("/worldle/practice") }}>
        {t.wrongClock}
      </Banner>
    );
  }
  return (
    <>
      {swapped && <Banner>{t.newDay(dailyName(today))}</Banner>}
      {day !== today ? (
        <Banner action={toToday}>
          {overtaken
            ? t.newPuzzle(dailyName(today))
            : t.puzzleOf(dayInWords(day, { dateStyle: "long" }))}
        </Banner>
      ) : (
        isInProgress(days[yesterday]) && (
          <Banner action={{ label: t.finishIt, run: () => navigate(dayPath(yesterday)) }}>
            {t.unfinished}
          </Banner>
        )
      )}
      {load.value && !rescore ? (
        <Game table={dailyTable(day)} puzzle={load.value} places={places} today={today}>
          {day === today || isFinished(days[today]) ? (
            <Countdown />
          ) : (
            <Button kind="primary" onClick={showToday}>
              {t.play(dailyName(today))}
            </Button>
          )}
        </Game>
      ) : (
        <Pending load={load}>{t.loadingPuzzle}</Pending>
      )}
    </>
  );
}

export function Daily(props: Props) {
  const t = worldleText();
  const problem = dayProblem(props.day, props.today);
  if (!problem) return <Day key={props.day} {...props} />;
  return <Banner action={{ label: t.playToday, run: props.showToday }}>{t.badDay[problem]}</Banner>;
}
