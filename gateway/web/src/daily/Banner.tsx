import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { coreText } from "../core/text";
import { Button, IconButton } from "../ui/Button";

interface Props {
  children: ComponentChildren;
  /** Without one, the banner can be dismissed. */
  action?: { label: string; run(): void };
}

export function Banner({ children, action }: Props) {
  const [dismissed, setDismissed] = useState(false);
  if (dismissed) return null;
  return (
    <div class="worldle-banner">
      <p>{children}</p>
      {action ? (
        <Button onClick={action.run}>{action.label}</Button>
      ) : (
        <IconButton icon="close" label={coreText().close} onClick={() => setDismissed(true)} />
      )}
    </div>
  );
}
