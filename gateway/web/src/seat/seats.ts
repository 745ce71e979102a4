// The rooms that this browser has a place in, so that a reload comes back as the same player.
import type { Admission, CreateBody, JoinBody } from "../protocol/messages";
import { api, patiently } from "../shell/api";
import { randomId } from "../shell/random";
import { roomLifetimeMs } from "../shell/site";
import { isRecord, saved } from "../shell/storage";

/** A projector has a seat of its own, beside its teacher's. A solo room starts by itself. */
export type Purpose = "member" | "solo" | "projector";

export interface Seat extends Admission {
  purpose: Purpose;
  /** As it was asked for on joining. */
  playing: boolean;
  usedAt: number;
}

interface Seats {
  /** The name last typed. */
  name: string;
  /** The latest first. */
  seats: Seat[];
  /** A request that may have been carried out though its answer never came. */
  unanswered?: { request: string; id: string };
}

const KEPT = 20;

const isSeat = (seat: unknown) =>
  isRecord(seat) && typeof seat.code === "string" && typeof seat.token === "string";

const save = saved<Seats>("seats", 1, (data) =>
  isRecord(data) && typeof data.name === "string" && (data.seats as unknown[]).every(isSeat)
    ? (data as unknown as Seats)
    : null,
);

const read = (): Seats => save.read() ?? { name: "", seats: [] };
const change = (part: Partial<Seats>) => save.write({ ...read(), ...part });
const without = (seat: Seat) => read().seats.filter(({ token }) => token !== seat.token);

export const lastName = () => read().name;
export const rememberName = (name: string) => change({ name });

export const seatIn = (code: string, projector = false) =>
  read().seats.find((seat) => seat.code === code && (seat.purpose === "projector") === projector);

export const latestSeat = () =>
  read().seats.find(
    (seat) => seat.purpose === "member" && Date.now() - seat.usedAt < roomLifetimeMs,
  );

export const keepSeat = (seat: Seat) =>
  change({ seats: [{ ...seat, usedAt: Date.now() }, ...without(seat)].slice(0, KEPT) });

export const forgetSeat = (seat: Seat) => change({ seats: without(seat) });

/** The same request keeps its id until it succeeds, over a reload too, so it leaves no ghost. */
async function enter(path: string, body: JoinBody, purpose: Purpose): Promise<Seat> {
  const request = JSON.stringify([path, body]);
  const { unanswered } = read();
  const id = unanswered?.request === request ? unanswered.id : randomId();
  change({ unanswered: { request, id } });
  const admission = await patiently(() =>
    api<Admission>(path, { body: { ...body, request_id: id } }),
  );
  const seat = { ...admission, purpose, playing: body.playing ?? true, usedAt: Date.now() };
  keepSeat(seat);
  change({ unanswered: undefined });
  return seat;
}

export const createRoom = (body: CreateBody, purpose: Purpose = "member") =>
  enter("rooms", body, purpose);

export const joinRoom = (code: string, body: JoinBody, purpose: Purpose = "member") =>
  enter(`rooms/${code}/players`, body, purpose);
