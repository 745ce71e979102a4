import { useLayoutEffect } from "preact/hooks";
import { createStore } from "./store";

interface OpenDialog {
  /** A view that Back closes has none. */
  element?: HTMLDialogElement;
  close(): void;
}

/** The open dialogs, the top one last. */
export const dialogs = createStore<OpenDialog[]>([]);

/** Escape closes a dialog a moment before its `close` event takes it off the list. */
export const topDialog = () =>
  dialogs
    .get()
    .filter(({ element }) => element?.open)
    .at(-1)?.element;

/** Returns the function to call once it has closed. */
export function addDialog(dialog: OpenDialog) {
  dialogs.set([...dialogs.get(), dialog]);
  return () => dialogs.set(dialogs.get().filter((other) => other !== dialog));
}

/** While `shown`, the browser's Back calls `close`, as it does for a dialog, and stays on the page. */
export function useBack(shown: boolean, close: () => void) {
  useLayoutEffect(() => (shown ? addDialog({ close }) : undefined), [shown]);
}

/** Closes all but the lowest `count`. */
export function closeDialogsAbove(count: number) {
  const open = dialogs.get();
  dialogs.set(open.slice(0, count));
  for (const { close } of open.slice(count).reverse()) close();
}
