import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Refused } from "../core/api";
import { loadTexts } from "../core/i18n/catalogue";
import { coreText } from "../core/text";
import { reloadIfUpgraded } from "../core/upgrade";
import { Pending } from "./Pending";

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
    // A browser remembers an import that failed, so only a new page can try again.
    const error = outcome === "failed" && new Refused("offline");
    return <Pending load={{ error, retry: () => location.reload() }}>{coreText().loading}</Pending>;
  };
}
