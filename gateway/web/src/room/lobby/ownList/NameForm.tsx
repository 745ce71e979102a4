import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { coreText } from "../../../core/text";
import { Button } from "../../../ui/Button";
import { LONGEST_NAME, tidyName } from "./namedList";
import { listText } from "./text";

interface Props {
  initial: string;
  /** The button's label for that name, and what the host should know before pressing it. */
  outlook(name: string): { action: string; warning?: string; refused?: boolean };
  onName(name: string): void;
  onCancel(): void;
}

export function NameForm({ initial, outlook, onName, onCancel }: Props) {
  const [typed, setTyped] = useState(initial);
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    input.current?.focus();
    input.current?.select();
  }, []);
  const name = tidyName(typed);
  const { action, warning, refused } = outlook(name);
  return (
    <form
      class="list-name"
      onSubmit={(event) => {
        event.preventDefault();
        if (name && !refused) onName(name);
      }}
    >
      <label class="field">
        {listText().saved.name}
        <input
          ref={input}
          type="text"
          dir="auto"
          autocomplete="off"
          maxLength={LONGEST_NAME}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <small aria-live="polite">{warning}</small>
      <div class="row even">
        <Button onClick={onCancel}>{coreText().cancel}</Button>
        <Button type="submit" disabled={!name || refused}>
          {action}
        </Button>
      </div>
    </form>
  );
}
