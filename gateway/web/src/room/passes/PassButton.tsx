import { useState } from "preact/hooks";
import type { Row } from "../../core/protocol/messages";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { lazy } from "../../ui/lazy";
import { useRoom } from "../context";
import { isolated } from "../Name";
import { roomText } from "../text";

const PassView = lazy(() => import("./PassView"));

/** For the reader's own seat, unless it is `of` another member. */
export function PassButton({ of }: { of?: Row }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="phone" onClick={() => setOpen(true)}>
        {roomText().pass.move}
      </Button>
      {open && <PassDialog of={of} onClose={() => setOpen(false)} />}
    </>
  );
}

export function PassDialog({ of, onClose }: { of?: Row; onClose(): void }) {
  const t = roomText().pass;
  const { me } = useRoom();
  return (
    <Dialog steady title={of ? t.for(isolated(of.name)) : t.move} onClose={onClose}>
      <PassView player={of?.player ?? me.player} onClose={onClose} />
    </Dialog>
  );
}
