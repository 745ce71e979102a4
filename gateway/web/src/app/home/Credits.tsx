import { useTitle } from "../../core/router";
import { PageButtons } from "../../site/PageButtons";
import { siteText } from "../../site/text";
import { entries } from "../../ui/fields";
import { TopBar } from "../../ui/TopBar";

const SOURCES = {
  words: [
    "SCOWL, Kevin Atkinson",
    "an-array-of-english-words, Zeke Sikelianos (MIT)",
    "wordfreq, Robyn Speer (CC BY-SA 4.0)",
    "SUBTLEX, Marc Brysbaert et al.; OpenSubtitles",
    "WordNet 3.0, Princeton University",
  ],
  places: [
    "Natural Earth",
    "GSHHG, DCW-GMT (LGPL)",
    "Google DSPL (BSD-3-Clause)",
    "Unicode CLDR",
    "iso-codes (LGPL)",
    "GeoNames (CC BY 4.0)",
    "flag-icons (MIT)",
  ],
  pages: [
    "Lilita One, Juan Montoreano (OFL 1.1)",
    "Bricolage Grotesque, The Bricolage Grotesque Project Authors (OFL 1.1)",
    "Preact, uqr (MIT)",
  ],
};

export function Credits() {
  const t = siteText().credits;
  useTitle(t.title);
  return (
    <>
      <TopBar title={t.title}>
        <PageButtons />
      </TopBar>
      <main class="column stack">
        <p>{t.about}</p>
        {entries(SOURCES).map(([topic, sources]) => (
          <section class="card stack">
            <h2>{t[topic]}</h2>
            <ul>
              {sources.map((source) => (
                <li>{source}</li>
              ))}
            </ul>
          </section>
        ))}
        <a href="licences.txt">{t.licences}</a>
      </main>
    </>
  );
}
