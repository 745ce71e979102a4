import type { ComponentChildren } from "preact";
import { Link } from "../core/router";
import { meta } from "../core/site";
import { coreText } from "../core/text";

const links: [string, string][] = JSON.parse(meta("footer-links") || "[]");

/** The operator's links, after a page's own. With neither there is no footer. */
export function Footer({ children }: { children?: ComponentChildren }) {
  if (!children && !links.length) return null;
  return (
    <footer class="home-foot">
      {children}
      <Link to="/privacy">{coreText().privacy}</Link>
      {/* In a new tab, since the linked page may refuse to be shown in a frame. */}
      {links.map(([label, address]) => (
        <a href={address} target="_blank" rel="noreferrer" dir="auto">
          {label}
        </a>
      ))}
    </footer>
  );
}
