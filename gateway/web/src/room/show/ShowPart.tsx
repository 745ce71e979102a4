import { lazy } from "../../ui/lazy";

/** One of the parts in `Parts.tsx`, which load together. */
export const ShowPart = lazy(() => import("./Parts"));
export const ReactionLayer = lazy(() => import("./ReactionLayer"));
