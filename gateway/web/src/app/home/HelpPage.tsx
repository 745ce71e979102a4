import { Link, useTitle } from "../../core/router";
import { publicLink, titles } from "../../core/site";
import { coreText } from "../../core/text";
import { PageButtons } from "../../site/PageButtons";
import { Rules } from "../../site/Rules";
import { siteText } from "../../site/text";
import { TopBar } from "../../ui/TopBar";
import { CountryLink, WordLink } from "../dailies/links";
import { linksText } from "../dailies/text";
import { helpText } from "./text";

export default function HelpPage() {
  const t = siteText();
  const more = helpText();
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
          <h2>{more.title}</h2>
          <p>{more.overDays}</p>
          <p>{more.ownPace}</p>
          <p>{more.teams}</p>
        </section>
        <section class="card stack">
          <h2>{linksText().word}</h2>
          <p>{linksText().help}</p>
          <p>
            {more.wordLink} <Link to="/word">{publicLink("/word")}</Link>
          </p>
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
