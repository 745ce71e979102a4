import { useEffect, useState } from "preact/hooks";
import type { SeatSummary } from "../protocol/messages";
import { lookUpSeat } from "./lookUp";
import { expiredAt, note, noteDays, type Seat, seatsToLookUp } from "./seats";

export interface OpenSeat {
  code: string;
  /** Missing until the server has answered. */
  summary?: SeatSummary;
  /** The room or the seat no longer exists. It is listed this once more, to say so. */
  gone?: boolean;
  expiredAt?: number;
}

/** A timer also covers a device that slept, or that had no network when it first asked. */
const REFRESH_MS = 60_000;

/** This browser's open rooms, kept up to date while the page is in view. It opens no socket. */
export function useOpenSeats(): OpenSeat[] {
  const [seats] = useState(seatsToLookUp);
  const [summaries, setSummaries] = useState<Record<string, SeatSummary | undefined>>({});

  async function lookUp(seat: Seat) {
    const summary = await lookUpSeat(seat).catch(() => undefined);
    if (summary === undefined) return; // the server cannot say
    if (summary) noteDays(seat, summary.room);
    else note(seat, { gone: true });
    setSummaries((known) => ({ ...known, [seat.token]: summary ?? undefined }));
  }

  useEffect(() => {
    const lookUpAll = (some: Seat[]) => some.filter(({ gone }) => !gone).map(lookUp);
    const refresh = () => document.hidden || lookUpAll(seats.filter(({ open }) => open));
    lookUpAll(seats);
    const timer = setInterval(refresh, REFRESH_MS);
    addEventListener("online", refresh);
    document.addEventListener("visibilitychange", refresh);
    return () => {
      clearInterval(timer);
      removeEventListener("online", refresh);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, []);

  return seats
    .filter(({ open, purpose }) => open && purpose !== "projector")
    .map((seat) => ({
      code: seat.code,
      gone: seat.gone,
      expiredAt: expiredAt(seat),
      summary: summaries[seat.token],
    }));
}
