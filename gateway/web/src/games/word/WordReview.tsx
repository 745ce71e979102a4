import { lazy } from "../../ui/lazy";

/** With the coach and its texts, which no first load needs. */
export const WordReview = lazy(() => import("./coach/CoachedReview"));
