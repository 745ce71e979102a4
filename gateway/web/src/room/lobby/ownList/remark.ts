// What the preview says about one entry.
import type { Language } from "../../../core/i18n/language";
import type { ListProblem } from "../../../core/protocol/messages";
import { isolated } from "../../Name";
import { type Entry, hintOf, isItem, lengthOf, MAX_HINT, type Verdict } from "./entries";
import { languageName } from "./ListLanguage";
import type { Game } from "./saves";
import { listText } from "./text";

export function remark(game: Game, language: Language, entry: Entry, verdict: Verdict): string {
  const t = listText();
  const { on, text, found, rest } = entry;
  if (!on) return isItem(found) || found.kind !== "header" ? t.off : t.problems.header;
  if (!isItem(verdict)) return cause(game, language, entry, verdict);
  const asFound = isItem(found) && text === found.text;
  const settled = asFound && found.doubt === "items" && entry.hint !== undefined;
  const remarks = [
    verdict.unusual && t.unusual,
    asFound && !settled && found.doubt && t.doubts[found.doubt],
    asFound && !found.doubt && rest && t.rest(isolated(rest)),
    verdict.gives_away && t.hints.givesAway,
  ];
  return remarks.filter(Boolean).join(" ");
}

function cause(game: Game, language: Language, entry: Entry, problem: ListProblem): string {
  const t = listText();
  const { kind, reason, letter, same_as } = problem;
  if (same_as && same_as.toLowerCase() !== entry.text.trim().toLowerCase()) {
    return `${t.problems.repeated} ${t.sameAs(isolated(same_as))}`;
  }
  if (kind !== "unknown") return t.problems[kind];
  if (reason === "long_hint") return t.hints.tooLong(lengthOf(hintOf(entry)), MAX_HINT);
  if (reason === "letter")
    return t.noLetter(isolated(letter?.toUpperCase() ?? ""), languageName(language));
  if (reason === "sign") return t.noSign(letter ?? "");
  return reason ? t.reasons[reason] : t.unknown[game];
}
