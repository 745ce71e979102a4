import { playAlone } from "../../site/solo";
import { Button } from "../../ui/Button";
import { Sentence } from "../../ui/Sentence";
import { Problem, useSubmit } from "../../ui/useSubmit";
import { useRoom } from "../context";
import { isolated } from "../Name";
import { roomText } from "../text";
import { challengeText } from "./text";
import { rowToBeat } from "./toBeat";

/** How the reader stands against a challenge's score to beat. */
export default function Verdict() {
  const t = challengeText();
  const { points } = roomText();
  const inRoom = useRoom();
  const { room, me, rows, ranked } = inRoom;
  const best = rowToBeat(inRoom);
  const own = rows.get(me.player);
  if (!best || !own?.playing) return null;

  const name = isolated(best.name);
  const lead = own.points - best.points;
  const beaters = ranked.filter(({ row }) => !row.carried && row.points > own.points).length;
  const over = own.done || room.phase === "finished";
  const text = own.carried
    ? t.beatenBy(beaters)
    : lead > 0
      ? t.ahead(name, points(lead))
      : !over
        ? t.toGo(name, points(1 - lead))
        : lead
          ? t.behind(name, points(-lead))
          : t.level(name);
  return (
    <>
      <p class="challenge-verdict">
        <b>
          <Sentence text={text} />
        </b>
      </p>
      {over && !own.carried && <ChallengeBack />}
    </>
  );
}

/** Starts a solo game of the same kind, whose results can be made a challenge in turn. */
function ChallengeBack() {
  const t = challengeText();
  const { game, language, letters } = useRoom().room.settings;
  const { submit, busy, error } = useSubmit();
  const play = () => playAlone(false, game === "word" ? { game, language, letters } : { game });
  return (
    <div class="challenge-back stack">
      <Button kind="primary" icon="play" aria-busy={busy} onClick={() => submit(play)}>
        {t.back}
      </Button>
      <small>{t.backHow(roomText().challenge.make)}</small>
      <Problem error={error} />
    </div>
  );
}
