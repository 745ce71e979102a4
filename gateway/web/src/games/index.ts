// Where a game is registered.
import type { GameSettings } from "../core/protocol/messages";
import type { Facts, Game } from "./game";
import { geo } from "./geo";
import { word } from "./word";

export const GAMES: Record<GameSettings["game"], Game> = { word, geo };

/** The setting stays on when the host changes to a game that has no hard mode. */
export const isHard = ({ game, hard }: Pick<GameSettings, "game"> & { hard?: boolean }) =>
  !!hard && GAMES[game].hasHardMode;

export const factsOf = (known: Facts & Pick<GameSettings, "game">) =>
  GAMES[known.game].facts?.(known) ?? [];
