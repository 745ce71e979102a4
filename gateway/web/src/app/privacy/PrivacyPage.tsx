import { number } from "../../core/i18n/format";
import { MOST_DAYS } from "../../core/protocol/rules";
import { useTitle } from "../../core/router";
import { DAYS_KEPT } from "../../core/seat/seats";
import { dayMs, meta, roomLifetimeMs, SITE_NAME } from "../../core/site";
import { coreText } from "../../core/text";
import { PageButtons } from "../../site/PageButtons";
import { Footer } from "../../ui/Footer";
import { TopBar } from "../../ui/TopBar";
import { privacyText } from "./text";

const UNITS = [
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
] as const;

/** In the largest unit that says it exactly. */
function duration(ms: number) {
  const [unit, length] = UNITS.find(([, each]) => ms % each === 0) ?? ["second", 1000];
  return number(ms / length, { style: "unit", unit, unitDisplay: "long" });
}

/** The times follow `lifetime` in the rules' policy.py. */
export default function PrivacyPage() {
  const t = privacyText();
  const title = coreText().privacy;
  useTitle(title);
  const week = DAYS_KEPT * dayMs;
  const whenIdle = Math.max(week, roomLifetimeMs);
  const open = t.open(duration(MOST_DAYS * dayMs), duration(week), duration(whenIdle));
  const sections = [
    [t.server, t.rooms, t.readers, t.dailies],
    [t.howLong, t.live(duration(roomLifetimeMs)), open, t.copies],
    [t.browser, t.saves, meta("hosting") && t.passphrase],
    [t.address, t.limits, t.logs, t.operator],
  ];
  return (
    <>
      <TopBar title={title}>
        <PageButtons />
      </TopBar>
      <main class="column stack">
        <p>{t.intro(SITE_NAME)}</p>
        {sections.map(([heading, ...paragraphs]) => (
          <section class="card stack">
            <h2>{heading}</h2>
            {paragraphs.map((text) => text && <p>{text}</p>)}
          </section>
        ))}
      </main>
      <Footer />
    </>
  );
}
