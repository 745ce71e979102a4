import { useEffect, useMemo } from "preact/hooks";
import { api, type Refused } from "../api";
import { Connection, type Network } from "./connection";

const browserNetwork = (code: string): Network => ({
  open: () => new WebSocket(new URL(`ws/${code}`, document.baseURI).href.replace(/^http/, "ws")),
  reachable: () =>
    api(`rooms/${code}`).then(
      () => true,
      (refusal: Refused) => !refusal.retryable,
    ),
  now: Date.now,
  after(milliseconds, action) {
    const timer = setTimeout(action, milliseconds);
    return () => clearTimeout(timer);
  },
});

/** A connection that lasts as long as the component does. */
export function useConnection(code: string, token: string) {
  const connection = useMemo(() => new Connection(token, browserNetwork(code)), [code, token]);
  useEffect(() => {
    const wake = () => document.hidden || connection.wake();
    addEventListener("online", wake);
    document.addEventListener("visibilitychange", wake);
    return () => {
      removeEventListener("online", wake);
      document.removeEventListener("visibilitychange", wake);
      connection.close();
    };
  }, [connection]);
  return connection;
}
