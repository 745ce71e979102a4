import type { Game } from "../game";
import { ClueChoice, clueFacts, DrawSettings, drawSummary } from "./DrawSettings";
import { GeoPlay } from "./GeoPlay";
import { PlaceReview } from "./PlaceReview";
import { usePlaces } from "./places";
import { Thumbnail } from "./Thumbnail";
import { UnitChoice } from "./UnitChoice";

function PlaceName({ answer }: { answer: string }) {
  const { value, error } = usePlaces();
  return <>{value?.name(answer) ?? (error ? answer : "…")}</>;
}

export const geo: Game = {
  Board: GeoPlay,
  AnswerName: PlaceName,
  useNames: usePlaces,
  Review: PlaceReview,
  Thumbnail,
  Preferences: UnitChoice,
  draw: { Settings: DrawSettings, summary: drawSummary },
  Settings: ClueChoice,
  facts: clueFacts,
  hasHardMode: false,
  hasAliases: true,
  hasShortAnswers: false,
  labelsPreviousAnswer: true,
  startsSolo: false,
};
