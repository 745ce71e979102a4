import { useEffect, useState } from "preact/hooks";
import { api, type Refused } from "../core/api";
import type { RoomPreview } from "../core/protocol/messages";
import { modeOf } from "../core/protocol/modes";
import { joinRoom, lastName, rememberName, type Seat, seatIn } from "../core/seat/seats";
import { titles } from "../core/site";
import { coreText } from "../core/text";
import { useLoad } from "../core/useLoad";
import { factsOf, isHard } from "../games";
import { DeadEnd, NotFound } from "../site/DeadEnd";
import { NameField } from "../site/NameField";
import { PageButtons } from "../site/PageButtons";
import { siteText } from "../site/text";
import { Button } from "../ui/Button";
import { Footer } from "../ui/Footer";
import { lazy } from "../ui/lazy";
import { Pending } from "../ui/Pending";
import { Sentence } from "../ui/Sentence";
import { TopBar } from "../ui/TopBar";
import { Problem, useSubmit } from "../ui/useSubmit";
import { Code } from "./Invitation";
import { isolated } from "./Name";
import { longDate } from "./open/dates";
import { type Kind, kindOf } from "./open/kind";
import { paceOf } from "./open/pace";
import { roomText } from "./text";

const notes = () => import("./challenges/JoinNotes");
const Missed = lazy(async () => ({ default: (await notes()).Missed }));
const NameInTable = lazy(async () => ({ default: (await notes()).NameInTable }));
const Played = lazy(async () => ({ default: (await notes()).Played }));

interface Props {
  code: string;
  onSeat(seat: Seat): void;
  onPass(): void;
}

export function Join({ code, projector, onSeat, onPass }: Props & { projector: boolean }) {
  const t = roomText();
  const load = useLoad(async () => {
    if (!projector) return api<RoomPreview>(`rooms/${code}`);
    onSeat(await joinRoom(code, { playing: false, projector: true }, "projector"));
  }, []);
  const refusal = (load.error as Refused | undefined)?.code;

  if (refusal === "no_such_room") {
    return <NotFound title={t.closed.noRoom} advice={t.closed.unknown} />;
  }
  if (refusal === "room_locked") {
    return (
      <DeadEnd title={t.lobby.locked} advice={t.projector.locked}>
        <Button onClick={load.retry}>{siteText().join}</Button>
      </DeadEnd>
    );
  }
  return (
    <>
      <TopBar>
        <PageButtons />
      </TopBar>
      <main class="column stack alone">
        <h1 class="centred">{load.value ? titles[load.value.game] : t.room(code)}</h1>
        {load.value ? (
          <JoinForm {...{ code, onSeat, onPass }} room={load.value} onStale={load.retry} />
        ) : (
          <Pending load={load}>{t.connecting}</Pending>
        )}
      </main>
      <Footer />
    </>
  );
}

function JoinForm(props: Props & { room: RoomPreview; onStale(): void }) {
  const { code, room, onSeat, onPass, onStale } = props;
  const { join: t, setup } = roomText();
  const home = siteText();
  const [name, setName] = useState(lastName);
  const { submit, busy, error } = useSubmit();
  const facts = factsOf(room).join(" · ");
  const typed = room.names === "typed";
  const kind = kindOf(room, !!room.challenger);
  const refusal = (error as Refused | undefined)?.code;
  // The host may have locked the room, or changed how names are given, since it was looked up.
  useEffect(() => void (error && onStale()), [error]);

  function join(event: Event, playing: boolean) {
    event.preventDefault();
    submit(async () => {
      // Another tab may have joined while this one was open.
      const seat = seatIn(code) ?? (await joinRoom(code, typed ? { name, playing } : { playing }));
      if (typed) rememberName(name);
      onSeat(seat);
    });
  }

  if (room.locked) {
    return (
      <div class="stack centred">
        <Code code={code} />
        {room.phase === "finished" ? (
          <Missed />
        ) : (
          <>
            {kind && <Terms kind={kind} room={room} />}
            <Problem error={{ code: "room_locked" }} />
            <p class="muted">{t.askForPass}</p>
          </>
        )}
        <Button onClick={onStale}>{coreText().retry}</Button>
        <Button icon="phone" onClick={onPass}>
          {t.havePass}
        </Button>
      </div>
    );
  }
  const running = modeOf(room).knocksOut && room.phase !== "countdown" ? t.watchOnly : t.running;
  return (
    <form class="stack" onSubmit={(event) => join(event, true)}>
      <Code code={code} />
      <p class="centred muted">
        {home.modes[room.mode].name} · {roomText().players(room.players)}
        <br />
        {!kind && room.phase !== "lobby" && (room.phase === "finished" ? t.finished : running)}
      </p>
      {facts && <p class="centred">{facts}</p>}
      {kind && <Terms kind={kind} room={room} />}
      {!!room.source_ended_at && room.phase === "playing" && <Played room={room} />}
      {isHard(room) && (
        <p class="centred">
          <b>{setup.hard}.</b> {setup.hardHint}
        </p>
      )}
      {typed ? <NameField name={name} onInput={setName} /> : <p class="centred">{t.generated}</p>}
      {refusal === "name_taken" && kind && room.phase !== "lobby" ? (
        <NameInTable />
      ) : (
        <Problem error={refusal !== "room_locked" && error} />
      )}
      <Button type="submit" kind="primary" aria-busy={busy}>
        {home.join}
      </Button>
      <div class="row even">
        <Button kind="quiet" onClick={(event) => join(event, false)}>
          {t.watch}
        </Button>
        <Button kind="quiet" onClick={onPass}>
          {t.havePass}
        </Button>
      </div>
    </form>
  );
}

/** What a room that stays open is, and until when. */
function Terms({ kind, room }: { kind: Kind; room: RoomPreview }) {
  const t = roomText().overDays;
  const { kinds, until } = siteText().open;
  const perDay = room.per_day ? ` · ${paceOf(room)}` : "";
  const { challenge, points } = roomText();
  const rival = !room.catch_up && room.challenger;
  const title = rival ? challenge.from(isolated(rival)) : kinds[kind] + perDay;
  const [what, when] =
    room.phase === "finished"
      ? [t.ended[kind], t.joinNext]
      : [title, room.ends_at ? until(longDate(room.ends_at)) : t.notYet];
  return (
    <p class="highlight centred">
      <b>
        <Sentence text={what} />
      </b>{" "}
      {rival && !!room.to_beat && room.phase === "playing" && (
        <strong class="to-beat">{challenge.toBeat(points(room.to_beat))} </strong>
      )}
      {when}
    </p>
  );
}
