import { useEffect, useState } from "preact/hooks";
import { api } from "../../core/api";
import type { RoomPreview } from "../../core/protocol/messages";
import { Link } from "../../core/router";
import { lookUpSeat } from "../../core/seat/lookUp";
import {
  challengeMadeOf,
  createChallenge,
  isNameBlocked,
  lastName,
  note,
  rememberName,
} from "../../core/seat/seats";
import { coreText } from "../../core/text";
import { NameField } from "../../site/NameField";
import { siteText } from "../../site/text";
import { Button } from "../../ui/Button";
import { Pending } from "../../ui/Pending";
import { Problem, useSubmit } from "../../ui/useSubmit";
import { useRoom } from "../context";
import { Invitation } from "../Invitation";
import { possibleDays } from "../lobby/changes";
import { longDate } from "../open/dates";
import { OpenUntil } from "../open/OpenUntil";
import { roomText } from "../text";
import { challengeText } from "./text";

const USUAL_DAYS = 7;

interface Props {
  /** The reader led the game and did not play. */
  teaching: boolean;
  /** How many other players' scores come along. */
  others: number;
}

/** Makes the challenge, or finds the one that this browser has made of the game, and shows its link. */
export default function ChallengeView({ teaching, others }: Props) {
  const t = challengeText();
  const { room, seat } = useRoom();
  const [made, setMade] = useState<RoomPreview>();
  const [name, setName] = useState(lastName);
  // A solo game asks for no name, and a friend should see who this is.
  const [nameless, setNameless] = useState(seat.purpose === "solo" && !name);
  const [days, setDays] = useState(USUAL_DAYS);
  // Homework has a deadline, so a teacher is asked for it before the link is made.
  const [asksDate, setAsksDate] = useState(false);
  const { submit, busy, error } = useSubmit();

  async function make() {
    const earlier = challengeMadeOf(room.code, room.match);
    const found = earlier && (await lookUpSeat(earlier))?.room;
    if (found?.challenger && found.phase === "playing") return setMade(found);
    if (earlier) note(earlier, { challengeOf: undefined });
    if (teaching && !asksDate) return setAsksDate(true);
    const named = seat.purpose === "solo" && { name };
    const { code } = await createChallenge(seat, { days, match: room.match, ...named });
    if (nameless) rememberName(name);
    setMade(await api<RoomPreview>(`rooms/${code}`));
  }
  useEffect(() => void (nameless || submit(make)), []);
  useEffect(() => {
    if (seat.purpose === "solo" && isNameBlocked(error)) setNameless(true);
  }, [error]);

  if (made) {
    const { code, to_beat, ends_at } = made;
    return (
      <div class="challenge-link stack">
        <p>{teaching ? t.forAbsent : others ? t.withOthers : t.forFriend}</p>
        <p class="highlight centred">
          {!teaching && !!to_beat && (
            <b>{roomText().challenge.toBeat(roomText().points(to_beat))}</b>
          )}{" "}
          {ends_at && siteText().open.until(longDate(ends_at))}
        </p>
        <Invitation to={made} />
        <Link class="button" to={`/r/${code}`}>
          {teaching ? t.openMarks : t.open}
        </Link>
        <small>{t.findIt}</small>
      </div>
    );
  }
  if (!nameless && !asksDate) {
    return <Pending load={{ error, retry: () => submit(make) }}>{coreText().loading}</Pending>;
  }
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        submit(make);
      }}
    >
      <p>{asksDate ? t.forAbsent : t.askName}</p>
      {asksDate ? (
        <OpenUntil
          days={days}
          possible={possibleDays({ ...room.settings, per_day: 0 })}
          onChange={setDays}
        />
      ) : (
        <NameField name={name} onInput={setName} />
      )}
      <Problem error={error} />
      <Button type="submit" kind="primary" aria-busy={busy}>
        {t.getLink}
      </Button>
    </form>
  );
}
