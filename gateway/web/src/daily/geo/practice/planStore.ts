/** The plan in this browser. Every change starts from what is stored, so tabs never undo each other. */

import { saved } from "../../../core/storage";
import { createStore } from "../../../core/store";
import type { Places } from "../../../games/geo/places";
import { toast } from "../../../ui/notices";
import { worldleText } from "../text";
import { afterRound, type Miss, NO_PLAN, PLAN_VERSION, type Plan, readPlan } from "./plan";

const MOST_AVOIDED = 100;

const stored = saved("practice", PLAN_VERSION, readPlan);
export const freshPlan = () => stored.read() ?? NO_PLAN;
export const plan = createStore(freshPlan());
stored.watch(() => plan.set(freshPlan()));

export function changePlan(change: (current: Plan) => Plan) {
  const next = change(freshPlan());
  stored.write(next);
  plan.set(next);
}

/** This visit's answers, which a small region would otherwise soon repeat. */
let avoid: string[] = [];

export function noteEnd(played: Miss, found: boolean) {
  avoid = [...avoid, played.place].slice(-MOST_AVOIDED);
  const { again } = freshPlan();
  changePlan((current) => afterRound(current, played, found));
  if (again && !plan.get().again) toast(worldleText().practice.noMisses);
}

/** The body that asks for the next puzzle. */
export function nextWish(places: Places) {
  const { clue, regions, again, misses } = freshPlan();
  return (again && misses.find(({ place }) => places.find(place))) || { clue, regions, avoid };
}
