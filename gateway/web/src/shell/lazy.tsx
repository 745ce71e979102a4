import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { loadTexts } from "../i18n/catalogue";
import { shellText } from "../text";
import { Button } from "../ui/Button";
import { Waiting } from "../ui/Waiting";
import { reloadIfUpgraded } from "./upgrade";

/** A component whose code, and its text in the player's language, load when it is first drawn. */
export function lazy<Props extends object>(load: () => Promise<{ default: ComponentType<Props> }>) {
  let Loaded: ComponentType<Props> | undefined;

  async function fetchCode() {
    const module = await load();
    await loadTexts();
    Loaded = module.default;
  }

  return function Lazy(props: Props) {
    const [outcome, setOutcome] = useState<"loaded" | "failed">();
    useEffect(() => {
      if (Loaded) return setOutcome("loaded");
      fetchCode().then(
        () => setOutcome("loaded"),
        () => reloadIfUpgraded().then(() => setOutcome("failed")),
      );
    }, []);
    if (Loaded) return <Loaded {...props} />;
    const t = shellText();
    if (outcome !== "failed") return <Waiting>{t.loading}</Waiting>;
    return (
      <div class="waiting" role="alert">
        <p>{t.errors.offline}</p>
        <Button onClick={() => location.reload()}>{t.retry}</Button>
      </div>
    );
  };
}
