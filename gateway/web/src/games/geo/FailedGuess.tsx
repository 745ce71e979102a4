import { useLayoutEffect, useRef } from "preact/hooks";
import { coreText, errorText } from "../../core/text";
import { Button, IconButton } from "../../ui/Button";
import { scrollAboveKeyboard } from "../../ui/scrollAboveKeyboard";
import { geoText } from "./text";
import type { Failure } from "./useSending";

interface Props extends Failure {
  onResend(): void;
  onDismiss(): void;
}

export const failureInWords = ({ place, error }: Failure) =>
  `${geoText().notCounted(place.name)} ${errorText(error)}`;

/** Stays until the guess is sent again or given up, whatever is typed meanwhile. */
export function FailedGuess({ place, error, onResend, onDismiss }: Props) {
  const t = geoText();
  const note = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => scrollAboveKeyboard(note.current), []);
  // The focus stays in the input, and a phone's keyboard stays up.
  const keepFocus = (event: Event) => event.preventDefault();
  return (
    <div ref={note} class="failed-guess">
      <p>
        <b>{t.notCounted(place.name)}</b> {errorText(error)}
      </p>
      <Button aria-label={`${t.resend}: ${place.name}`} onMouseDown={keepFocus} onClick={onResend}>
        {t.resend}
      </Button>
      <IconButton
        icon="close"
        label={`${coreText().close}: ${place.name}`}
        onMouseDown={keepFocus}
        onClick={onDismiss}
      />
    </div>
  );
}
