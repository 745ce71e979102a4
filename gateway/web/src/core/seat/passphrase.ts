// The passphrase that some sites ask of hosts. The browser remembers it.

import type { Refused } from "../api";
import type { Admission } from "../protocol/messages";
import { saved } from "../storage";
import { createStore } from "../store";

export const passphrase = saved("passphrase", 1, (data) =>
  typeof data === "string" ? data : null,
);

export interface HeldUp {
  send(passphrase: string | null): Promise<Admission>;
  resolve(admission: Admission): void;
  reject(error: unknown): void;
  refusal: Refused;
}

/** A request that waits for the passphrase. The app asks for it. */
export const heldUp = createStore<HeldUp | null>(null);

export const withPassphrase = (send: HeldUp["send"]) =>
  send(passphrase.read()).catch((refusal: Refused) => {
    if (refusal.code !== "passphrase_needed") throw refusal;
    return new Promise<Admission>((resolve, reject) =>
      heldUp.set({ send, resolve, reject, refusal }),
    );
  });
