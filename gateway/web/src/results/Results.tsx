import { useEffect, useMemo } from "preact/hooks";
import { homeText } from "../home/text";
import { HostButton } from "../lobby/HostButton";
import type { Results as Outcome } from "../protocol/messages";
import { useRoom } from "../room/context";
import { isolated } from "../room/Name";
import { roomText } from "../room/text";
import { apiFile, patiently } from "../shell/api";
import { download } from "../shell/download";
import { feedback } from "../shell/feedback";
import { publicLink, titles } from "../shell/site";
import { Button } from "../ui/Button";
import { announce } from "../ui/notices";
import { ShareButtons } from "../ui/Share";
import { Problem, useSubmit } from "../ui/useSubmit";
import { Waiting } from "../ui/Waiting";
import { Answers } from "./Answers";
import { hasWinner, Podium } from "./Podium";
import { Ranking, Series } from "./Ranking";
import { Score } from "./Score";
import { symbolLines } from "./shareText";

const MEDALS = ["🥇", "🥈", "🥉"];

export function Results() {
  const { results } = useRoom().room;
  return (
    <main class="results stack" tabIndex={-1}>
      {results ? <Scored {...results} /> : <Waiting>{roomText().results.counting}</Waiting>}
    </main>
  );
}

function Scored({ answers, standings, series }: Outcome) {
  const t = roomText();
  const { room, me, seat } = useRoom();
  const csv = useSubmit();
  const own = standings.find(({ player }) => player === me.player);
  const won = hasWinner(standings);
  const winners = standings.filter(({ place }) => won && place === 1);
  const lone = standings.length === 1 ? own : undefined;

  function headline() {
    const [winner] = winners;
    if (lone) return t.results.solvedOf(lone.solved, answers.length);
    if (!winner) return t.results.nobodySolved;
    if (winners.length > 1) return t.results.tie(winners.length);
    return winner === own ? t.results.youWin : t.results.winner(isolated(winner.name));
  }
  const summary =
    own &&
    [
      ...(lone ? [] : [t.results.placeOf(t.ordinal(own.place), standings.length)]),
      t.points(own.points),
    ].join(" · ");

  useEffect(() => {
    announce(`${t.results.over} ${headline()} ${summary ?? ""}`);
    feedback(own && winners.includes(own) ? "win" : "guess");
  }, []);

  const shareText = [
    `${titles[room.settings.game]} · ${homeText().modes[room.settings.mode].name}`,
    ...(own ? [summary, ...symbolLines(own.puzzles)] : []),
    ...(lone || !won ? [] : standings.slice(0, MEDALS.length)).map(
      ({ place, name, points }) => `${MEDALS[place - 1]} ${name} · ${t.points(points)}`,
    ),
    publicLink("/"),
  ].join("\n");

  async function saveCsv() {
    // Where the decimal mark is a comma, Excel splits a CSV at semicolons.
    const query = (0.5).toLocaleString(navigator.language).includes(",")
      ? "?separator=semicolon"
      : "";
    const path = `rooms/${room.code}/results.csv${query}`;
    const file = await patiently(() => apiFile(path, { token: seat.token }));
    download(`sixtries-${room.code}-${room.match}.csv`, file);
  }

  // Results never change, and a big room's table is too large to rebuild whenever somebody leaves.
  const ranking = useMemo(() => <Ranking standings={standings} answers={answers} />, [t]);
  return (
    <>
      <div class="centred">
        <h2 class="headline">{headline()}</h2>
        {!lone && <p class="muted">{summary}</p>}
      </div>
      {!lone && won && <Podium standings={standings} />}
      {lone ? <Score of={lone} /> : ranking}
      <Answers answers={answers} alone={lone?.puzzles} />
      {!lone && <Series series={series} />}
      <div class="row even">
        <ShareButtons text={shareText} />
        <Button icon="download" aria-busy={csv.busy} onClick={() => csv.submit(saveCsv)}>
          {t.results.csv}
        </Button>
      </div>
      <Problem error={csv.error} />
      <div class="dock">
        <HostButton type="rematch" />
      </div>
    </>
  );
}
