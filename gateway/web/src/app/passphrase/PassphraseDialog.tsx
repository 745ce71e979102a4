import { useEffect, useRef, useState } from "preact/hooks";
import type { Refused } from "../../core/api";
import { type HeldUp, heldUp, passphrase } from "../../core/seat/passphrase";
import { forget } from "../../core/storage";
import { errorText } from "../../core/text";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { useSubmit } from "../../ui/useSubmit";
import { passphraseText } from "./text";

/** After these the passphrase may be wrong. Any other refusal is about the rest of the request. */
const UNDECIDED = ["passphrase_needed", "rate_limited", "offline", "unavailable"];

export default function PassphraseDialog({ send, resolve, reject, refusal }: HeldUp) {
  const t = passphraseText();
  const field = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState("");
  const { submit, busy, error } = useSubmit();
  const code = (error as Refused | undefined)?.code;
  useEffect(() => field.current?.select(), [error]);
  // One that the operator has changed would count as a wrong guess each time.
  useEffect(() => forget("passphrase"), []);

  async function tryIt() {
    try {
      resolve(await send(typed));
    } catch (thrown) {
      if (UNDECIDED.includes((thrown as Refused).code)) throw thrown;
      reject(thrown);
    }
    passphrase.write(typed);
    heldUp.set(null);
  }

  function close() {
    heldUp.set(null);
    reject(refusal);
  }

  return (
    <Dialog title={t.title} onClose={close}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          submit(tryIt);
        }}
      >
        <p>{refusal.details.reason === "passphrase_wrong" ? t.changed : t.why}</p>
        <label class="field">
          {t.label}
          <input
            ref={field}
            type="password"
            autocomplete="current-password"
            enterKeyHint="go"
            required
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        {code && (
          <p class="problem" role="alert">
            {code === "passphrase_needed" ? t.wrong : errorText(error)}
          </p>
        )}
        <Button type="submit" kind="primary" aria-busy={busy}>
          {t.go}
        </Button>
        <small>{t.remembered}</small>
      </form>
    </Dialog>
  );
}
