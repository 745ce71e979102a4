import { api, type Refused } from "../api";
import type { SeatSummary } from "../protocol/messages";
import type { Seat } from "./seats";

/** Null if the server no longer has the seat under this token. Rejects if it cannot say. */
export const lookUpSeat = ({ code, token }: Seat) =>
  api<SeatSummary>(`rooms/${code}/seat`, { token }).catch((error: Refused) => {
    if (error.code !== "bad_token") throw error;
    return null;
  });
