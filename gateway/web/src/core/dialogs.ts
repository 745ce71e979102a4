import { createStore } from "./store";

interface OpenDialog {
  element: HTMLDialogElement;
  close(): void;
}

/** The open dialogs, the top one last. */
export const dialogs = createStore<OpenDialog[]>([]);

export const topDialog = () => dialogs.get().at(-1)?.element;

/** Returns the function to call once it has closed. */
export function addDialog(dialog: OpenDialog) {
  dialogs.set([...dialogs.get(), dialog]);
  return () => dialogs.set(dialogs.get().filter((other) => other !== dialog));
}

/** Closes all but the lowest `count`. */
export function closeDialogsAbove(count: number) {
  const open = dialogs.get();
  dialogs.set(open.slice(0, count));
  for (const { close } of open.slice(count).reverse()) close();
}
