import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Refused } from "../core/api";
import { loadTexts } from "../core/i18n/catalogue";
import { coreText } from "../core/text";
import { reloadIfUpgraded } from "../core/upgrade";
import { Pending } from "./Pending";

interface Part<Props> {
  default: ComponentType<Props>;
  /** What an import of "x.css?url" gives. */
  styles?: string;
}

const loadStyles = (address: string) =>
  new Promise((onload, onerror) => {
    const link = { rel: "stylesheet", href: `assets/${address}`, onload, onerror };
    document.head.append(Object.assign(document.createElement("link"), link));
  });

/** A component whose code, styles and text in the player's language load when it is first drawn. */
export function lazy<Props extends object>(load: () => Promise<Part<Props>>) {
  let Loaded: ComponentType<Props> | undefined;

  async function fetchCode() {
    const module = await load();
    await Promise.all([loadTexts(), module.styles && loadStyles(module.styles)]);
    Loaded = module.default;
  }

  /** A `quiet` one draws nothing until it is there: the page does well enough without it. */
  return function Lazy(props: Props & { quiet?: boolean }) {
    const [outcome, setOutcome] = useState<"loaded" | "failed">();
    useEffect(() => {
      if (Loaded) return setOutcome("loaded");
      fetchCode().then(
        () => setOutcome("loaded"),
        () => reloadIfUpgraded().then(() => setOutcome("failed")),
      );
    }, []);
    if (Loaded) return <Loaded {...props} />;
    if (props.quiet) return null;
    // A browser remembers an import that failed, so only a new page can try again.
    const error = outcome === "failed" && new Refused("offline");
    return <Pending load={{ error, retry: () => location.reload() }}>{coreText().loading}</Pending>;
  };
}
