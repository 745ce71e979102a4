import { Link } from "../../core/router";
import type { OpenSeat } from "../../core/seat/useOpenSeats";
import { titles } from "../../core/site";
import { siteText } from "../../site/text";
import { briefDate, calendarDate, shortDate } from "./dates";
import { kindOf } from "./kind";
import { openText } from "./text";

/** For the home page. */
export default function OpenRoomList({ seats }: { seats: OpenSeat[] }) {
  return (
    <ul aria-label={openText().home.title}>
      {seats.map((seat) => (
        <Entry key={seat.code} {...seat} />
      ))}
    </ul>
  );
}

function stateOf({ summary, gone, expiredAt }: OpenSeat) {
  const { home: t, toPlay, doneOf } = openText();
  if (gone) return expiredAt ? t.expired(calendarDate(expiredAt)) : t.gone;
  if (!summary) return "";
  const { room, playing, to_play, opens_at, up_to_date } = summary;
  if (to_play) return toPlay(to_play);
  if (room.phase === "lobby") return room.days ? t.waiting : t.join;
  if (room.phase === "finished") return t.ended;
  if (!room.days) return t.running;
  if (!playing) return doneOf(up_to_date, room.players);
  return opens_at ? t.next(briefDate(opens_at, Date.now())) : t.done;
}

function Entry(seat: OpenSeat) {
  const { code, summary } = seat;
  const t = siteText();
  const room = summary?.room;
  const kind = room && kindOf(room, !!room.challenger);
  const title = room && `${kind ? t.open.kinds[kind] : t.open.live} · ${titles[room.game]}`;
  const due = summary?.to_play || (!kind && room?.phase === "lobby");
  return (
    <li>
      <Link class="button" to={`/r/${code}`}>
        <span>
          {title ?? (seat.gone ? openText().home.room(code) : t.backTo(code))}
          {summary && (
            <small>
              <span translate={false}>
                {code} · <bdi>{summary.host}</bdi>
              </span>
              {kind && room.ends_at && <span>{t.open.until(shortDate(room.ends_at))}</span>}
            </small>
          )}
        </span>
        <span class={due ? "state due" : "state"}>{stateOf(seat)}</span>
      </Link>
    </li>
  );
}
