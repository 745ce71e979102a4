import { useLayoutEffect, useState } from "preact/hooks";

export interface Store<T> {
  get(): T;
  set(value: T): void;
  /** Returns the function that unsubscribes. */
  subscribe(listener: (value: T) => void): () => void;
}

export function createStore<T>(initial: T): Store<T> {
  let current = initial;
  const listeners = new Set<(value: T) => void>();
  return {
    get: () => current,
    set(value) {
      current = value;
      for (const listener of [...listeners]) {
        // One that throws must not stop the others, nor the caller.
        try {
          listener(value);
        } catch (error) {
          reportError(error);
        }
      }
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}

export function useStore<T>(store: Omit<Store<T>, "set">): T {
  const [, redraw] = useState(0);
  const drawn = store.get();
  useLayoutEffect(() => {
    const changed = () => redraw((count) => count + 1);
    if (store.get() !== drawn) changed();
    return store.subscribe(changed);
  }, [store]);
  return drawn;
}
