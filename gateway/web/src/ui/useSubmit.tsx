import { useEffect, useRef, useState } from "preact/hooks";
import { errorText } from "../core/text";

export function Problem({ error }: { error: unknown }) {
  const shown = useRef<HTMLParagraphElement>(null);
  // On a small screen it may be below the button that was pressed, and out of sight.
  useEffect(() => {
    shown.current?.scrollIntoView({ block: "nearest" });
  }, [error]);
  return error ? (
    <p ref={shown} class="problem" role="alert">
      {errorText(error)}
    </p>
  ) : null;
}

/** Runs a form's requests one at a time, and keeps the latest refusal. */
export function useSubmit() {
  const running = useRef(false);
  const [progress, setProgress] = useState<{ busy: boolean; error?: unknown }>({ busy: false });
  async function submit(request: () => Promise<unknown>) {
    if (running.current) return;
    running.current = true;
    setProgress({ busy: true });
    const error = await request().then(
      () => undefined,
      (refusal) => refusal,
    );
    running.current = false;
    setProgress({ busy: false, error });
  }
  return { submit, ...progress };
}
