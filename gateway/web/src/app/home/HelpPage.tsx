import { Link, useTitle } from "../../core/router";
import { titles } from "../../core/site";
import { coreText } from "../../core/text";
import { PageButtons } from "../../site/PageButtons";
import { Rules } from "../../site/Rules";
import { siteText } from "../../site/text";
import { TopBar } from "../../ui/TopBar";
import { CountryLink, WordLink } from "../dailies/links";
import { linksText } from "../dailies/text";

export function HelpPage() {
  const t = siteText();
  useTitle(t.help.title);
  return (
    <>
      <TopBar title={coreText().help}>
        <PageButtons help={false} />
      </TopBar>
      <main class="column stack">
        <section class="card stack">
          <h2>{t.help.title}</h2>
          <Rules />
        </section>
        <section class="card stack">
          <h2>{linksText().word}</h2>
          <p>{linksText().help}</p>
          <WordLink />
        </section>
        <section class="card stack">
          <h2>{titles.geo}</h2>
          <p>{t.help.daily}</p>
          <CountryLink />
        </section>
        <Link class="button" to="/">
          {t.goHome}
        </Link>
      </main>
    </>
  );
}
