import { useState } from "preact/hooks";
import { api } from "../../core/api";
import { language } from "../../core/i18n/language";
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
import { roomText } from "../text";
import { AtGame } from "./AtGame";
import { CsvButton } from "./CsvButton";
import { Marks, whyEnded } from "./Marks";

/** Drawn once there is an earlier game that this member may read. */
export function PastGamesButton() {
  const { room, firstMatch } = useRoom();
  const [open, setOpen] = useState(false);
  if (room.match <= firstMatch) return null;
  return (
    <>
      <Button icon="history" onClick={() => setOpen(true)}>
        {roomText().past.title}
      </Button>
      {open && <GameList onClose={() => setOpen(false)} />}
    </>
  );
}

const timeOf = (at: number) =>
  new Date(at).toLocaleString(language.get(), {
    weekday: "short",
    hour: "numeric",
    minute: "2-digit",
  });

function describe({ game, mode, players, ended_at }: PastGame) {
  const facts = [titles[game], siteText().modes[mode].name, roomText().players(players)];
  return [...facts, ...(ended_at ? [timeOf(ended_at)] : [])].join(" · ");
}

function GameList({ onClose }: { onClose(): void }) {
  const t = roomText().past;
  const { room, seat, firstMatch } = useRoom();
  const path = `rooms/${room.code}/games`;
  const load = useLoad(() => api<PastGames>(path, { token: seat.token }), []);
  const [chosen, choose] = useState<PastGame>();
  const games = load.value?.games.filter(({ match }) => match >= firstMatch);
  return (
    <Dialog steady title={t.title} onClose={onClose}>
      {games ? (
        <>
          {games.map((game) => (
            <Button key={game.match} class="past-game" onClick={() => choose(game)}>
              {t.game(game.match)} <small>{describe(game)}</small>
            </Button>
          ))}
          <small>{games.length ? t.kept : t.none}</small>
        </>
      ) : (
        <Pending load={load}>{coreText().loading}</Pending>
      )}
      {chosen && <GameDialog past={chosen} onClose={() => choose(undefined)} />}
    </Dialog>
  );
}

function GameDialog({ past, onClose }: { past: PastGame; onClose(): void }) {
  const t = roomText().past;
  const { room, seat, isHost, projector } = useRoom();
  const { match, game, mode } = past;
  const path = `rooms/${room.code}/results?match=${match}`;
  const load = useLoad(() => api<Results>(path, { token: seat.token }), [path]);
  const results = load.value;
  const settings = { ...room.settings, game, mode, language: past.language ?? "en" };
  // The list that is being played may be this game's, again.
  const mayBeOpen = isRunning(room) && room.settings.custom && !isHost;
  return (
    <Dialog wide steady title={t.game(match)} onClose={onClose}>
      {results ? (
        <AtGame room={{ ...room, match, results, settings }}>
          <div class="past-head row">
            <small class="grow">
              {describe(past)}. {whyEnded(results)}
            </small>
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
