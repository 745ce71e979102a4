import type { ComponentChildren } from "preact";
import { Link, useTitle } from "../core/router";
import { coreText } from "../core/text";
import { Tiles } from "../games/word/Tiles";
import { Button } from "../ui/Button";
import { TopBar } from "../ui/TopBar";
import { JoinByCode } from "./JoinByCode";
import { PageButtons } from "./PageButtons";
import { siteText } from "./text";

/** A page that says what happened and offers what to do next: `children`, and a link home. */
export function DeadEnd(props: { title: string; advice: string; children?: ComponentChildren }) {
  useTitle(props.title);
  return (
    <>
      <TopBar>
        <PageButtons />
      </TopBar>
      <main class="column stack centred alone">
        <div class="row" aria-hidden="true">
          <Tiles text="oops!" colours="y-y--" motion="flip" />
        </div>
        <h1>{props.title}</h1>
        <p role="alert">{props.advice}</p>
        {props.children}
        <Link class="button" to="/">
          {siteText().goHome}
        </Link>
      </main>
    </>
  );
}

export function NotFound({ title, advice }: { title?: string; advice?: string }) {
  const t = siteText();
  return (
    <DeadEnd title={title ?? t.notFound} advice={advice ?? t.notFoundAdvice}>
      <JoinByCode />
    </DeadEnd>
  );
}

/** In place of a page that threw while it was drawn. Seats and rounds are saved. */
export function Crashed() {
  const t = coreText();
  return (
    <DeadEnd title={t.crashed} advice={t.errors.invalid}>
      <Button kind="primary" onClick={() => location.reload()}>
        {t.retry}
      </Button>
    </DeadEnd>
  );
}
