import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Refused } from "../core/api";
import { navigate } from "../core/router";
import { useStore } from "../core/store";
import { useLoad } from "../core/useLoad";
import { Button } from "../ui/Button";
import { announce } from "../ui/notices";
import { Pending } from "../ui/Pending";
import { Banner } from "./Banner";
import { addDays, clockText, localDay, untilMidnight } from "./dates";
import { dailyName, dayInWords, dayPath } from "./dayNames";
import type { DailyGame } from "./game";
import type { Round } from "./round";
import { isBegun, isFinished, isInProgress } from "./round";
import { dailyText } from "./text";
import { useClock } from "./useClock";
import { dayProblem, openingDay } from "./whichDay";

/**
 * A round with a guess in it stays on screen past midnight, until the player moves on. One without
 * gives way to the new day's, and then `swapped` is true.
 */
export function useDay<R extends Round>(game: DailyGame<R>, practice: boolean) {
  const { days } = useStore(game.saves.save);
  const today = useClock(localDay);
  const held = useMemo(() => ({ current: openingDay(days, new Date()) }), [game.saves]);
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
    navigate(game.path);
  }
  const swapped = swappedTo.current === day && !isBegun(days[day]);
  return { day, today, asked: asked !== null, swapped, moveOn, showToday };
}

function Countdown({ label }: { label: string }) {
  const left = useClock((now) => clockText(untilMidnight(now)));
  return (
    <p class="worldle-countdown">
      {label}{" "}
      <b role="timer" translate={false}>
        {left}
      </b>
    </p>
  );
}

interface Props<R extends Round, Puzzle> extends ReturnType<typeof useDay> {
  game: DailyGame<R>;
  /** Fetches a day's puzzle, and has an unfinished round of that day scored again. */
  open(day: string): Promise<Puzzle>;
  /** Draws the round. `next` goes under its result: a countdown, or a button to today's puzzle. */
  children(puzzle: Puzzle, next: ComponentChildren): ComponentChildren;
}

function Day<R extends Round, Puzzle>(props: Props<R, Puzzle>) {
  const { game, day, today, asked, swapped, showToday } = props;
  const t = dailyText();
  const { days } = useStore(game.saves.save);
  const rescore = !!days[day]?.old && !isFinished(days[day]);
  const load = useLoad(() => props.open(day), [rescore]);
  const yesterday = addDays(today, -1);
  const { playToday = t.playToday, puzzleOf = t.puzzleOf } = game.text();
  const toToday = { label: playToday, run: showToday };
  const overtaken = day !== today && !asked;
  useEffect(() => {
    if (overtaken) announce(t.newPuzzle(dailyName(game, today)));
  }, [overtaken]);
  useEffect(() => {
    if (swapped) announce(t.newDay(dailyName(game, today)));
  }, [swapped]);

  if ((load.error as Refused | undefined)?.code === "no_such_puzzle" && day === today) {
    const { practicePath } = game;
    const toPractice = practicePath
      ? { label: t.practice, run: () => navigate(practicePath) }
      : undefined;
    return <Banner action={toPractice}>{t.wrongClock}</Banner>;
  }
  return (
    <>
      {swapped && <Banner>{t.newDay(dailyName(game, today))}</Banner>}
      {day !== today ? (
        <Banner action={toToday}>
          {overtaken
            ? t.newPuzzle(dailyName(game, today))
            : puzzleOf(dayInWords(day, { dateStyle: "long" }))}
        </Banner>
      ) : (
        isInProgress(days[yesterday]) && (
          <Banner action={{ label: t.finishIt, run: () => navigate(dayPath(game, yesterday)) }}>
            {t.unfinished}
          </Banner>
        )
      )}
      {load.value && !rescore ? (
        props.children(
          load.value,
          day === today || isFinished(days[today]) ? (
            <Countdown label={game.text().nextIn} />
          ) : (
            <Button kind="primary" onClick={showToday}>
              {t.play(dailyName(game, today))}
            </Button>
          ),
        )
      ) : (
        <Pending load={load}>{t.loadingPuzzle}</Pending>
      )}
    </>
  );
}

export function Daily<R extends Round, Puzzle>(props: Props<R, Puzzle>) {
  const t = dailyText();
  const problem = dayProblem(props.day, props.today, props.game.firstDay);
  if (!problem) return <Day key={props.day} {...props} />;
  const label = props.game.text().playToday ?? t.playToday;
  return <Banner action={{ label, run: props.showToday }}>{t.badDay[problem]}</Banner>;
}
