// What a room needs from a game. Rooms know nothing else about one.
import type { ComponentChildren, ComponentType } from "preact";
import type { RoomState } from "../core/connection/state";
import type { Language } from "../core/i18n/language";
import type {
  GameSettings,
  Me,
  Ok,
  Review,
  ReviewedBoard,
  SettingsChange,
  Thumbnail,
} from "../core/protocol/messages";
import type { Store } from "../core/store";
import type { Load } from "../core/useLoad";

export interface BoardProps {
  me: Me;
  settings: GameSettings;
  /** The last puzzle closed a moment ago, and is still to be shown. */
  justClosed: boolean;
  /** Everybody plays the same round, and waits between rounds. */
  together: boolean;
  /** The newest state, for event handlers that may run before the next render. */
  state: Pick<Store<RoomState | null>, "get" | "subscribe">;
  guess(round: number, text: string): Promise<Ok>;
}

export interface ReviewProps {
  review: Review;
  /** Lists the players, each with what `draw` makes of their board. */
  listBoards(draw: (board: ReviewedBoard) => ComponentChildren): ComponentChildren;
}

export interface SettingsProps {
  settings: GameSettings;
  change(part: SettingsChange): void;
}

/** What is known of a game, from its settings or from a look at the room before joining. */
export type Facts = Partial<Pick<GameSettings, "language" | "dictionary" | "clue">> & {
  letters?: number | "any";
};

export interface Game {
  Board: ComponentType<BoardProps>;
  /** `answer` is in its true spelling, and `language` is that of the room's words. */
  AnswerName: ComponentType<{ answer: string; language: Language }>;
  /** Loads the answers' names as plain text. A component that calls it is keyed by the game. */
  useNames(): Omit<Load<{ name(answer: string): string }>, "retry">;
  Review: ComponentType<ReviewProps>;
  /** A picture beside each answer in the results. */
  Thumbnail?: ComponentType<{ shown?: Thumbnail }>;
  /** The player's own settings for this game, behind the page's Settings button. */
  Preferences: ComponentType;
  /** The host's settings for which answers are drawn, and the same as a list of short phrases. */
  draw?: { Settings: ComponentType<SettingsProps>; summary(settings: GameSettings): string[] };
  /** The host's settings that count for an own list too. */
  Settings?: ComponentType<SettingsProps>;
  /** In short phrases, what a player would not expect. */
  facts?(known: Facts): string[];
  hasHardMode: boolean;
  /** Its review comments on each try. */
  hasCoach?: boolean;
  /** An answer has several names, so the preview of an own list says which answer is meant. */
  hasAliases: boolean;
  /** An answer fits the heading of a narrow column. */
  hasShortAnswers: boolean;
  /** The previous answer is labelled as such, or it would look like the open puzzle's caption. */
  labelsPreviousAnswer: boolean;
  /** The home page's solo button starts this game, with the settings last used alone. */
  startsSolo: boolean;
}
