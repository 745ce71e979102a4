import { useTitle } from "../../core/router";
import { PageButtons } from "../../site/PageButtons";
import { siteText } from "../../site/text";
import { entries } from "../../ui/fields";
import { TopBar } from "../../ui/TopBar";

const SOURCES = {
  words: [
    "SCOWL, Kevin Atkinson",
    "an-array-of-english-words, Zeke Sikelianos (MIT)",
    "WordNet 3.0, Princeton University",
    "LibreOffice es_ES, Santiago Bosio et al. (MPL 1.1)",
    "an-array-of-spanish-words, Zeke Sikelianos (MIT)",
    "Grammalecte, Olivier R. et al. (MPL 2.0)",
    "Lexique, Boris New, Christophe Pallier et al. (CC BY-SA 4.0)",
    "Wiktionary: fr, de (CC BY-SA 4.0)",
    "Wikidata (CC0)",
    "VERO, Raimundo Moura et al. (MPL 2.0)",
    "ispell.pt, José João de Almeida, Alberto Simões, Rui Vilela (MPL 1.1)",
    "wordfreq, Robyn Speer (CC BY-SA 4.0)",
    "SUBTLEX, Marc Brysbaert et al.; OpenSubtitles",
    "naughty-words, Shutterstock et al. (CC BY 4.0)",
    "cuss, Titus Wormer (MIT)",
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

export default function Credits() {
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
            {topic === "words" && <p>{t.wordsByModel}</p>}
          </section>
        ))}
        <a href="licences.txt">{t.licences}</a>
      </main>
    </>
  );
}
