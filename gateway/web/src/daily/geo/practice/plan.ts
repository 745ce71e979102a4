/** What the player has chosen to practise, and the places that they have missed. */

import type { GameSettings } from "../../../core/protocol/messages";
import { isRecord } from "../../../core/storage";
import { matches } from "../../readSave";

export const PLAN_VERSION = 1;

export interface Miss {
  place: string;
  clue: Exclude<GameSettings["clue"], "flag_capital" | "mixed">;
}

export interface Choices extends Pick<GameSettings, "clue" | "regions"> {
  /** The misses are played in place of a draw. */
  again: boolean;
}

export interface Plan extends Choices {
  /** The next to be played again comes first. */
  misses: Miss[];
}

export const NO_PLAN: Plan = { clue: "outline", regions: [], again: false, misses: [] };

const isMiss = (miss: unknown): miss is Miss =>
  isRecord(miss) &&
  matches(miss.place, /^[A-Z]{2}$/) &&
  matches(miss.clue, /^(outline|flag|capital)$/);

const isRegion = (region: unknown) =>
  matches(region, /^(africa|asia|europe|oceania|(north|south)_america)$/);

const isSame = (one: Miss, other: Miss) => one.place === other.place && one.clue === other.clue;

/** Null for data that is damaged. */
export function readPlan(data: unknown): Plan | null {
  if (!isRecord(data)) return null;
  const { clue, regions, again, misses } = data;
  const valid =
    matches(clue, /^(outline|flag|capital|flag_capital|mixed)$/) &&
    Array.isArray(regions) &&
    regions.every(isRegion) &&
    typeof again === "boolean" &&
    Array.isArray(misses) &&
    misses.every(isMiss);
  return valid ? ({ clue, regions: [...new Set(regions)], again, misses } as Plan) : null;
}

/** The misses of an exported file. `damaged` names them if any had to be left out. */
export function readMisses(file: unknown): { misses: Miss[]; damaged: string[] } {
  const listed = (isRecord(file) && isRecord(file.data) && file.data.misses) || [];
  const misses = Array.isArray(listed) ? listed.filter(isMiss) : [];
  const whole = Array.isArray(listed) && listed.length === misses.length;
  return { misses, damaged: whole ? [] : ["misses"] };
}

export function withMisses(plan: Plan, more: Miss[]): Plan {
  const misses = [...plan.misses];
  for (const { place, clue } of more) {
    if (!misses.some((known) => isSame(known, { place, clue }))) misses.push({ place, clue });
  }
  return { ...plan, misses };
}

/** A place that was found leaves the misses, and one that was not goes to their end. */
export function afterRound(plan: Plan, played: Miss, found: boolean): Plan {
  const others = plan.misses.filter((miss) => !isSame(miss, played));
  const misses = found ? others : [...others, played];
  return { ...plan, misses, again: plan.again && misses.length > 0 };
}
