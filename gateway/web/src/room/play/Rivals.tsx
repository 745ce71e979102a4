import { useState } from "preact/hooks";
import { number } from "../../core/i18n/format";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { rowToBeat } from "../challenges/toBeat";
import { useRoom } from "../context";
import { Name } from "../Name";
import { playersLeft } from "../show/field";
import { linesShown, showsPlace } from "../show/ranks";
import { LiveTeams, NearbyTeams } from "../teams/LiveTeams";
import { roomText } from "../text";
import { nicknameOf } from "../useRoomNotices";
import { Colours, Leaderboard } from "./Leaderboard";

const SHOWN = 2;

/** The leaderboard where there is no room for it: your place, and the rivals next to you. */
export function Rivals() {
  const t = roomText();
  const inRoom = useRoom();
  const { me } = inRoom;
  const ranked = linesShown(inRoom, inRoom.ranked, ({ row }) => row.player === me.player);
  const [open, setOpen] = useState(false);
  const index = ranked.findIndex(({ row }) => row.player === me.player);
  const own = ranked[index];
  // A player who did not choose their name needs to see it, so it takes a rival's place.
  const nickname = nicknameOf(inRoom);
  const target = own?.row.team ? undefined : rowToBeat(inRoom);
  const shown = own?.row.team ? 0 : SHOWN - Number(!!nickname) - Number(!!target);
  const others = ranked.filter((entry) => entry !== own && entry.row !== target);
  const above = ranked.slice(0, Math.max(0, index)).filter(({ row }) => row !== target).length;
  const first = Math.max(0, Math.min(above - 1, others.length - shown));
  const rivals = others.slice(first, first + shown);
  return (
    <>
      <button
        type="button"
        class="button rivals"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <span class="sr-only">{t.leaderboard}</span>
        {own ? (
          <span class="own-place">
            {showsPlace(inRoom, own.place) && <b key={own.place}>{t.ordinal(own.place)}</b>}{" "}
            {playersLeft(inRoom) || t.pts(own.row.points)}
          </span>
        ) : (
          <small>{t.waitingForRows}</small>
        )}
        {own && nickname && (
          <span class="rival own-name">
            <Name of={own.row} />
            <small>{t.you}</small>
          </span>
        )}
        {target && (
          <span class="rival">
            <Name of={target} />
            <small class="target">{t.challenge.toBeat(number(target.points))}</small>
          </span>
        )}
        {rivals.map(({ row }) => (
          <span class="rival" key={row.player}>
            <Name of={row} />
            <Colours of={row.latest} />
            <b>{number(row.points)}</b>
          </span>
        ))}
        {own?.row.team && <NearbyTeams most={nickname ? 1 : 3} />}
        <Icon name="chevron" />
      </button>
      {open && (
        <Dialog steady title={t.leaderboard} onClose={() => setOpen(false)}>
          <LiveTeams />
          <Leaderboard />
        </Dialog>
      )}
    </>
  );
}
