// Where a game's slides are registered.
import type { GameSettings } from "../core/protocol/messages";
import { geoSlides } from "./geo/slides";
import type { Slides } from "./slide";
import { wordSlides } from "./word/slides";

export const SLIDES: Record<GameSettings["game"], Slides> = { word: wordSlides, geo: geoSlides };
