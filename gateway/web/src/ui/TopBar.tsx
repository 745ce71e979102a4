import type { ComponentChildren } from "preact";
import { Link } from "../core/router";
import { meta, SITE_NAME } from "../core/site";
import { coreText } from "../core/text";

/** A die's six pips as six tries: far off, closer, right. */
function Logo() {
  if (meta("logo")) return <img class="own-logo" src={meta("logo")} alt="" />;
  return (
    <span class="logo" aria-hidden="true">
      {[..."-y-ggg"].map((colour) => (
        <i class="pip" data-colour={colour} />
      ))}
    </span>
  );
}

/** The logo, which leads home; `title` as the page's heading; then `children`, usually buttons. */
export function TopBar(props: { title?: ComponentChildren; children?: ComponentChildren }) {
  return (
    <header class="top-bar">
      <Link to="/" aria-label={coreText().home(SITE_NAME)}>
        <Logo />
      </Link>
      {props.title ? <h1>{props.title}</h1> : <span class="grow" />}
      {props.children}
    </header>
  );
}
