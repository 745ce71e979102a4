// Buttons to today's two puzzles. Each says whether it is done, and its streak.
import { useEffect, useState } from "preact/hooks";
import { number } from "../../core/i18n/format";
import { LANGUAGES } from "../../core/i18n/language";
import { Link } from "../../core/router";
import { settings } from "../../core/settings";
import { localDay } from "../../daily/dates";
import { type Standing, standingOf } from "../../daily/standing";
import { useClock } from "../../daily/useClock";
import { siteText } from "../../site/text";
import { Icon } from "../../ui/Icon";
import { linksText } from "./text";

/** Today's date. The caller is drawn again at midnight, and when another tab plays. */
function useToday() {
  const [, redraw] = useState<Event>();
  useEffect(() => {
    addEventListener("storage", redraw);
    return () => removeEventListener("storage", redraw);
  }, []);
  return useClock(localDay);
}

interface Props extends Standing {
  to: string;
  class: string;
  children: string;
}

function DailyLink({ to, done, streak, children, class: more }: Props) {
  const t = linksText();
  const state = [done && t.done, streak > 0 && t.streak(streak)].filter(Boolean).join(", ");
  return (
    <Link class={`button daily-link ${more}`} to={to}>
      {done && <Icon name="check" />}
      {children}
      {state && <span class="sr-only">({state})</span>}
      {streak > 0 && (
        <span class="streak" title={t.streak(streak)} aria-hidden="true">
          <svg viewBox="0 0 12 16" aria-hidden="true">
            <path d="M6 0c1 4 6 6 6 10.5a6 5.5 0 0 1-12 0C0 8 1.5 6.5 2.5 5.5 3 7 4 7.5 4 7.5 4 5 4 2 6 0z" />
          </svg>
          {number(streak)}
        </span>
      )}
    </Link>
  );
}

export function CountryLink({ class: more = "" }) {
  return (
    <DailyLink to="/worldle" class={more} {...standingOf("worldle", useToday())}>
      {siteText().daily}
    </DailyLink>
  );
}

/** The word in the page's language, unless the player is keeping up only another. */
export function WordLink({ class: more = "" }) {
  const today = useToday();
  const own = settings.get().language;
  const standing = (language: string) => standingOf(`word-${language}`, today);
  const keptUp = (language: string) => Object.values(standing(language)).some(Boolean);
  const language = [own, ...Object.keys(LANGUAGES)].find(keptUp) ?? own;
  const { word } = linksText();
  return (
    <DailyLink
      to={language === own ? "/word" : `/word/${language}`}
      class={more}
      {...standing(language)}
    >
      {language === own ? word : `${word} (${language.toUpperCase()})`}
    </DailyLink>
  );
}
