import { titles } from "../../core/site";
import { loadPlaces } from "../../games/geo/places";
import type { DailyGame } from "../game";
import { FIRST_DAY } from "./format";
import { GeoFigures } from "./GeoFigures";
import { importText } from "./importing";
import type { GeoRound } from "./round";
import { saves } from "./saves";
import { worldleText } from "./text";

export const dailyGeo: DailyGame<GeoRound> = {
  title: titles.geo,
  path: "/worldle",
  firstDay: FIRST_DAY,
  saves,
  importText: async (text) => importText(text, await loadPlaces()),
  Figures: GeoFigures,
  text: worldleText,
};
