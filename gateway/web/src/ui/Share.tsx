import { useState } from "preact/hooks";
import { coreText } from "../core/text";
import { Button } from "./Button";
import { Dialog } from "./Dialog";
import { toast } from "./notices";

/** Plain HTTP has no `navigator.clipboard`, but the older command still works there. */
function copyBySelecting(text: string): boolean {
  const focused = document.activeElement as HTMLElement | null;
  const area = document.createElement("textarea");
  area.value = text;
  area.readOnly = true;
  area.className = "sr-only";
  (focused?.closest("dialog") ?? document.body).append(area);
  area.select();
  const copied = document.execCommand("copy");
  area.remove();
  focused?.focus();
  return copied;
}

async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyBySelecting(text);
  }
}

/** Share opens the share sheet, or else copies, or else shows the text. Copy is always there. */
export function ShareButtons({ text, label }: { text: string; label?: string }) {
  const t = coreText();
  const [shown, setShown] = useState(false);

  async function copy() {
    if (await copyText(text)) toast(t.copied);
    else setShown(true);
  }

  async function share() {
    try {
      await navigator.share(/^https?:\S+$/.test(text) ? { url: text } : { text });
    } catch (error) {
      if ((error as Error).name !== "AbortError") await copy();
    }
  }

  return (
    <div class="row even">
      <Button icon="share" onClick={share}>
        {label ?? t.share}
      </Button>
      <Button icon="copy" onClick={copy}>
        {t.copy}
      </Button>
      {shown && (
        <Dialog title={t.copy} onClose={() => setShown(false)}>
          <label class="field">
            {t.copyByHand}
            <textarea readOnly rows={8} value={text} onFocus={(e) => e.currentTarget.select()} />
          </label>
        </Dialog>
      )}
    </div>
  );
}
