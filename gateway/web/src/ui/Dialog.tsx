import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { addDialog } from "../core/dialogs";
import { coreText } from "../core/text";
import { IconButton } from "./Button";
import { Notices, toast } from "./notices";
import { Sentence } from "./Sentence";

interface Props {
  title: string;
  onClose(): void;
  wide?: boolean;
  /** For contents that change in height: it hangs from its top edge, so its buttons stay put. */
  steady?: boolean;
  children: ComponentChildren;
}

/** Open for as long as it is drawn. Escape, Back, the cross and a click outside all call `onClose`. */
export function Dialog({ title, onClose, wide, steady, children }: Props) {
  const element = useRef<HTMLDialogElement>(null);
  const heading = useId();
  const close = useRef(onClose);
  close.current = onClose;
  useLayoutEffect(() => {
    const dialog = element.current as HTMLDialogElement;
    dialog.showModal();
    const remove = addDialog({ element: dialog, close: () => close.current() });
    return () => {
      remove();
      // Closing, unlike removing, gives the focus back to where it was.
      dialog.close();
      const unread = dialog.querySelector(":scope > .toasts p")?.textContent;
      if (unread) toast(unread);
    };
  }, []);
  return (
    <dialog
      ref={element}
      class={`dialog${wide ? " wide" : ""}${steady ? " steady" : ""}`}
      aria-labelledby={heading}
      onClose={() => element.current && onClose()}
      onMouseDown={(event) => event.target === element.current && onClose()}
    >
      <div class="dialog-head">
        <h2 id={heading}>
          <Sentence text={title} />
        </h2>
        <IconButton icon="close" label={coreText().close} onClick={onClose} />
      </div>
      <div class="dialog-body stack" tabIndex={0}>
        {children}
      </div>
      <Notices />
    </dialog>
  );
}
