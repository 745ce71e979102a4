import type { Problem } from "./protocol/messages";

const TIMEOUT_MS = 10_000;

/** A refusal by the server, or `offline` when no answer came. */
export class Refused extends Error {
  constructor(
    readonly code: Problem["code"] | "offline",
    readonly details: NonNullable<Problem["details"]> = {},
  ) {
    super(code);
  }

  /** Whether the same request may well work in a moment. */
  get retryable() {
    return this.code === "offline" || this.code === "unavailable";
  }
}

interface Options {
  /** Sent as JSON, in a POST. */
  body?: object;
  token?: string;
}

async function request<T>(path: string, options: Options, read: (r: Response) => Promise<T>) {
  const { body, token } = options;
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(`api/${path}`, {
      method: body ? "POST" : "GET",
      body: body && JSON.stringify(body),
      headers: {
        ...(body && { "Content-Type": "application/json" }),
        ...(token && { Authorization: `Bearer ${token}` }),
      },
      signal: abort.signal,
    });
    if (response.ok) return await read(response);
    // A proxy's own error page is not JSON.
    const problem: Partial<Problem> = await response.json().catch(() => ({}));
    const fallback = response.status === 413 ? "too_large" : "unavailable";
    throw new Refused(problem.code ?? fallback, problem.details);
  } catch (error) {
    throw error instanceof Refused ? error : new Refused("offline");
  } finally {
    clearTimeout(timer);
  }
}

/** `path` is what follows `/api/`. Rejects with `Refused` and nothing else. */
export const api = <T>(path: string, options: Options = {}) =>
  request<T>(path, options, (response) => response.json());

export const apiFile = (path: string, options: Options = {}) =>
  request(path, options, (response) => response.blob());

/** Tries again a few times while the error is retryable. Only for requests that are safe to repeat. */
export async function withRetries<T>(send: () => Promise<T>): Promise<T> {
  for (const pause of [400, 1200, 2500]) {
    try {
      return await send();
    } catch (error) {
      if (!(error as Refused).retryable) throw error;
      await new Promise((resume) => setTimeout(resume, pause * (0.5 + Math.random())));
    }
  }
  return send();
}
