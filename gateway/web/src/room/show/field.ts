// Who is still in a game whose mode knocks players out. Such a mode's points are rounds survived.
import type { RoomState } from "../../core/connection/state";
import type { RoomView, Row } from "../../core/protocol/messages";
import { modeOf } from "../../core/protocol/modes";
import type { InRoom } from "../context";
import { roomText } from "../text";

/** The round, from 0, in which the player was knocked out. */
export const outInRound = ({ settings }: RoomView, row?: Row) =>
  modeOf(settings).knocksOut && row?.out ? row.points : undefined;

/** Whether the game has gone on without this player. */
export const isLeftBehind = ({ room, me, rows }: RoomState) =>
  (outInRound(room, rows.get(me.player)) ?? Infinity) < (room.round ?? 0);

/** "12 left", or nothing in another mode. */
export const playersLeft = ({ room, ranked }: InRoom) =>
  modeOf(room.settings).knocksOut && ranked.length
    ? roomText().left(ranked.filter(({ row }) => !row.out).length)
    : "";
