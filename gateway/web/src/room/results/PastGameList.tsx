import { useState } from "preact/hooks";
import { api } from "../../core/api";
import type { PastGame, PastGames, Results } from "../../core/protocol/messages";
import { titles } from "../../core/site";
import { coreText } from "../../core/text";
import { useLoad } from "../../core/useLoad";
import { siteText } from "../../site/text";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Pending } from "../../ui/Pending";
import { ChallengeButton } from "../challenges/ChallengeButton";
import { isRunning, useRoom } from "../context";
import { shortDate } from "../open/dates";
import { kindOf } from "../open/kind";
import { roomText } from "../text";
import { AtGame } from "./AtGame";
import { CsvButton } from "./CsvButton";
import { Marks, whyEnded } from "./Marks";

/** "Game 1 · League". A live game says so only beside games that stayed open. */
function nameOf(past: PastGame, all: PastGame[]) {
  const { kinds, live } = siteText().open;
  const kind = kindOf(past, past.challenge);
  const label = kind ? kinds[kind] : all.some(({ days }) => days) && live;
  return [roomText().past.game(past.match), label].filter(Boolean).join(" · ");
}

const describe = ({ game, mode, players }: PastGame) =>
  [titles[game], siteText().modes[mode].name, roomText().players(players)].join(" · ");

const endOf = ({ ended_at }: PastGame) => (ended_at ? shortDate(ended_at) : "");

export default function PastGameList() {
  const t = roomText().past;
  const { room, seat, firstMatch } = useRoom();
  const path = `rooms/${room.code}/games`;
  const load = useLoad(() => api<PastGames>(path, { token: seat.token }), []);
  const [chosen, choose] = useState<PastGame>();
  const games = load.value?.games.filter(({ match }) => match >= firstMatch);
  return (
    <>
      {games ? (
        <>
          {games.map((game) => (
            <Button key={game.match} class="past-game" onClick={() => choose(game)}>
              {nameOf(game, games)} <small>{describe(game)}</small> <small>{endOf(game)}</small>
            </Button>
          ))}
          <small>{games.length ? t.kept : t.none}</small>
        </>
      ) : (
        <Pending load={load}>{coreText().loading}</Pending>
      )}
      {chosen && <GameDialog past={chosen} onClose={() => choose(undefined)} />}
    </>
  );
}

function GameDialog({ past, onClose }: { past: PastGame; onClose(): void }) {
  const t = roomText().past;
  const { room, seat, isHost, projector, goThrough } = useRoom();
  const { match, game, mode, days = 0, per_day = 0, language = "en" } = past;
  const path = `rooms/${room.code}/results?match=${match}`;
  const load = useLoad(() => api<Results>(path, { token: seat.token }), [path]);
  const results = load.value;
  const settings = { ...room.settings, game, mode, days, per_day, language };
  // The list that is being played may be this game's, again.
  const mayBeOpen = isRunning(room) && room.settings.custom && !isHost;
  return (
    <Dialog wide steady title={nameOf(past, [])} onClose={onClose}>
      {results ? (
        <AtGame room={{ ...room, match, results, settings }}>
          <div class="past-head row">
            <small class="grow">
              {[describe(past), endOf(past)].filter(Boolean).join(" · ")}. {whyEnded(results)}
            </small>
            {goThrough && (
              <Button
                icon="screen"
                onClick={() => goThrough({ ...room, match, results, settings })}
              >
                {roomText().projector.goThrough}
              </Button>
            )}
            {!mayBeOpen && <CsvButton />}
          </div>
          <div class="results past stack">
            <Marks results={results} withAnswers={!projector && !mayBeOpen} />
          </div>
          {!mayBeOpen && seat.purpose !== "projector" && <ChallengeButton results={results} />}
          {mayBeOpen && <small>{t.answersLater}</small>}
        </AtGame>
      ) : (
        <Pending load={load}>{coreText().loading}</Pending>
      )}
    </Dialog>
  );
}
