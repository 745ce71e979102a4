// The rooms that this browser has a place in, so that a reload comes back as the same player.

import { api, type Refused, withRetries } from "../api";
import { language } from "../i18n/language";
import type {
  Admission,
  ChallengeBody,
  CreateBody,
  JoinBody,
  PassBody,
  RoomPreview,
  SettingsChange,
} from "../protocol/messages";
import { randomId } from "../random";
import { dayMs, roomLifetimeMs } from "../site";
import { isRecord, saved } from "../storage";
import { withPassphrase } from "./passphrase";

/** A projector has a seat of its own, beside its teacher's. A solo room starts by itself. */
export type Purpose = "member" | "solo" | "projector";

/** What this browser has seen or done in a room, kept over a reload. */
interface Notes {
  /** The first game that the member was there for, or null until the room has been seen. */
  firstMatch?: number | null;
  /** The host that the player was last told of. */
  host?: string | null;
  left?: boolean;
  /** The host's last own list, which the server never sends back. */
  list?: Pick<SettingsChange, "game" | "answers" | "language"> & {
    letters?: number | "any";
    /** Some word has a length for which there is no dictionary. */
    unchecked?: boolean;
  };
  /** The last game that was played with an own list. */
  listMatch?: number;
  /** The room's length of words, before a list needed another. */
  lettersBefore?: SettingsChange["letters"];
  /** The settings that the host wants for that match, until the room has them. */
  replay?: { match: number; settings: SettingsChange };
  /** A solo room shows its settings, and does not start by itself. */
  choosing?: boolean;
  /** When the solo game under way runs out of time. */
  playableUntil?: number;
  /** The room is set to stay open for days, or has had such a game and so still has its marks. */
  open?: "planned" | "played";
  /** What the host last chose under "Play over days", to come back to after a live game. */
  overDays?: Pick<SettingsChange, "days" | "per_day" | "mode">;
  /** The server keeps an open room at least until then. */
  keptUntil?: number;
  /** The server has said that it no longer has this seat. */
  gone?: boolean;
  /** The game that this browser made this challenge of. */
  challengeOf?: { code: string; match: number };
}

export interface Seat extends Admission, Notes {
  purpose: Purpose;
  /** As it was asked for on joining. */
  playing: boolean;
  usedAt: number;
}

type Schedule = Pick<RoomPreview, "days" | "phase" | "ends_at">;

interface Seats {
  /** The name last typed. */
  name: string;
  /** The latest first. */
  seats: Seat[];
  /** The settings of the last solo game. */
  solo?: SettingsChange;
  /** A request that may have been carried out though its answer never came. */
  unanswered?: { request: string; id: string };
}

/** Besides those in open rooms, which are kept for as long as the server has them. */
const KEPT = 20;
/** A host may have set homework in a room after this browser left it. */
const LIVE_ROOMS_LOOKED_UP = 3;
/** How long the server keeps an open room after its closing date. */
export const DAYS_KEPT = 7;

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

const isLasting = ({ open, gone }: Seat) => !!open && !gone;
const isLive = ({ purpose, open, gone }: Seat) => purpose === "member" && !open && !gone;

export const lastName = () => read().name;
export const rememberName = (name: string) => change({ name });

export const seatIn = (code: string, projector = false) =>
  read().seats.find((seat) => seat.code === code && (seat.purpose === "projector") === projector);

/** Two, so that a teacher who has made a new room can still reach the last class's marks. */
export const latestSeats = () =>
  read()
    .seats.filter((seat) => isLive(seat) && Date.now() - seat.usedAt < roomLifetimeMs)
    .slice(0, 2);

export const unfinishedSolo = () =>
  read().seats.find((seat) => !seat.open && (seat.playableUntil ?? 0) > Date.now());

export const soloSettings = () => read().solo;
export const rememberSolo = (solo: SettingsChange) => change({ solo });

/** Changes `seat` itself too. A seat that has been forgotten stays forgotten. */
export function note(seat: Seat, notes: Notes) {
  Object.assign(seat, notes);
  const noted = (kept: Seat) => (kept.token === seat.token ? { ...kept, ...notes } : kept);
  change({ seats: read().seats.map(noted) });
}

export function noteDays(seat: Seat, { days, phase, ends_at }: Schedule) {
  const open = days ? (phase === "lobby" ? "planned" : "played") : undefined;
  if (seat.open !== "played" && seat.open !== open) note(seat, { open });
  const keptUntil = days && ends_at && ends_at + DAYS_KEPT * dayMs;
  if (keptUntil && keptUntil !== seat.keptUntil) note(seat, { keptUntil });
}

/** For a seat that the server no longer has. Missing if it went early, for some other reason. */
export const expiredAt = ({ keptUntil }: Seat) =>
  keptUntil && keptUntil <= Date.now() ? keptUntil : undefined;

/** Those in open rooms, and the latest few that may have become such. */
export function seatsToLookUp() {
  const { seats } = read();
  return [...seats.filter(isLasting), ...seats.filter(isLive).slice(0, LIVE_ROOMS_LOOKED_UP)];
}

export function keepSeat(seat: Seat) {
  const seats = [{ ...seat, usedAt: Date.now() }, ...without(seat)];
  const dropped = seats.filter((each) => !isLasting(each)).slice(KEPT);
  change({ seats: seats.filter((each) => !dropped.includes(each)) });
}

export const forgetSeat = (seat: Seat) => change({ seats: without(seat) });

/** The same request keeps its id until it succeeds, over a reload too, so no second seat is made. */
async function enter(
  path: string,
  body: JoinBody | CreateBody | ChallengeBody | PassBody,
  details: Notes & Pick<Seat, "purpose" | "playing">,
  token?: string,
): Promise<Seat> {
  const request = JSON.stringify([path, body]);
  const { unanswered } = read();
  const id = unanswered?.request === request ? unanswered.id : randomId();
  change({ unanswered: { request, id } });
  const send = (passphrase?: string | null) =>
    withRetries(() =>
      api<Admission>(path, { body: { ...body, request_id: id, passphrase }, token }),
    );
  const hosting = "settings" in body || "days" in body;
  const admission = await (hosting ? withPassphrase(send) : send());
  const seat = { ...admission, usedAt: Date.now(), firstMatch: null, ...details };
  keepSeat(seat);
  change({ unanswered: undefined });
  return seat;
}

/** Words are in the page's language unless the settings say otherwise, also after a game of places. */
export const createRoom = (body: CreateBody, purpose: Purpose = "member") =>
  enter(
    "rooms",
    { ...body, solo: purpose === "solo", settings: { language: language.get(), ...body.settings } },
    { purpose, playing: body.playing ?? true },
  );

export const isNameBlocked = (error: unknown) =>
  (error as Refused | undefined)?.details?.reason === "name_blocked";

/** Where nobody is asked for a name: an earlier one, which the site may have blocked since. */
export const createRoomUnasked = (body: CreateBody, standIn: string, purpose?: Purpose) =>
  createRoom({ ...body, name: body.name || standIn }, purpose).catch((error) => {
    if (!isNameBlocked(error)) throw error;
    return createRoom({ ...body, name: standIn }, purpose);
  });

export const joinRoom = (code: string, body: JoinBody, purpose: Purpose = "member") =>
  enter(`rooms/${code}/players`, body, { purpose, playing: body.playing ?? true });

export const challengeMadeOf = (code: string, match: number) =>
  read().seats.find(({ challengeOf: of }) => of?.code === code && of.match === match);

export const createChallenge = ({ code, token }: Seat, body: ChallengeBody & { match: number }) =>
  enter(
    `rooms/${code}/challenges`,
    body,
    { purpose: "member", playing: false, open: "played", challengeOf: { code, match: body.match } },
    token,
  );

/** A browser has one seat in a room, so the one that it had goes, once the pass has been taken. */
export async function redeemPass(code: string, pass: string) {
  const held = seatIn(code);
  // Only the server knows when the member joined, and which past games they may read.
  const details = { purpose: "member", playing: false, firstMatch: 1 } as const;
  const seat = await enter(`rooms/${code}/passes`, { pass }, details);
  if (held && held.token !== seat.token) forgetSeat(held);
  return seat;
}
