import { useEffect, useState } from "preact/hooks";
import { language } from "../../core/i18n/language";
import type { Me } from "../../core/protocol/messages";
import { Silhouette } from "./Silhouette";
import { geoText } from "./text";

/** Part of a `me`, a review or a practice puzzle. The first release sends no `clue`. */
export type Shown = Pick<Me, "clue" | "shape">;

const RETRY_MS = 2000;
/** A name is broken into lines of about this many letters. */
const LINE = /\S.{0,12}(?=\s|$)|\S+/g;

function Flag({ address }: { address: string }) {
  const t = geoText();
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    const timer = failed ? setTimeout(() => setFailed(false), RETRY_MS) : undefined;
    return () => clearTimeout(timer);
  }, [failed]);
  if (failed) return <span class="clue missing">{t.flagMissing}</span>;
  return <img class="clue flag" src={address} alt={t.flag} onError={() => setFailed(true)} />;
}

/** A picture of the name, so that it takes the room that an outline would. */
function Capital({ name }: { name: string }) {
  const cities = name.split(" · ");
  const caption = geoText().capital(cities.length);
  const lines = cities.flatMap((city) => (cities.length > 1 ? city : (city.match(LINE) ?? [])));
  const width = 13 * Math.max(9, ...lines.map((line) => line.length));
  return (
    <svg
      class="clue capital"
      viewBox={`${-width / 2} -24 ${width} ${44 + 24 * lines.length}`}
      role="img"
      aria-label={`${caption}: ${cities.join(", ")}`}
    >
      <text class="caption">★ {caption}</text>
      {lines.map((line, at) => (
        <text y={26 + 24 * at}>{line}</text>
      ))}
    </svg>
  );
}

/** Any clue. It fills its parent's width; the height is the CSS variable `--shape-height`. */
export function ClueView({ clue, shape, rotation }: Shown & { rotation?: number }) {
  if (clue?.kind === "flag") return <Flag key={clue.flag} address={clue.flag} />;
  if (clue?.kind === "capital") {
    return <Capital key={clue.capital.en} name={clue.capital[language.get()] ?? ""} />;
  }
  return shape ? <Silhouette key={shape} shape={shape} rotation={rotation} /> : null;
}
