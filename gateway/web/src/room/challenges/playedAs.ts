import { api } from "../../core/api";
import type { PastGame, Results } from "../../core/protocol/messages";
import { lookUpSeat } from "../../core/seat/lookUp";
import { type Seat, seatsToLookUp } from "../../core/seat/seats";

async function nameIn(seat: Seat, endedAt: number) {
  const { code, token } = seat;
  // First, since on the other routes an old token counts as a failed join.
  if (!(await lookUpSeat(seat))) return undefined;
  const { games } = await api<{ games: PastGame[] }>(`rooms/${code}/games`, { token });
  const game = games.find(({ ended_at }) => ended_at === endedAt);
  if (!game) return undefined;
  const { standings } = await api<Results>(`rooms/${code}/results?match=${game.match}`, { token });
  return standings.find(({ player, guesses }) => player === seat.player && guesses)?.name;
}

/** The name under which this browser guessed in the game that ended then, if it can find out. */
export async function playedAs(endedAt: number) {
  const asked = seatsToLookUp().map((seat) => nameIn(seat, endedAt).catch(() => undefined));
  return (await Promise.all(asked)).find(Boolean);
}
