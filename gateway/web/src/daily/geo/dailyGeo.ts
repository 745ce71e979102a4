import { titles } from "../../core/site";
import type { DailyGame } from "../game";
import { FIRST_DAY } from "./format";
import { GeoFigures } from "./GeoFigures";
import type { GeoRound } from "./round";
import { saves } from "./saves";
import { worldleText } from "./text";

export const dailyGeo: DailyGame<GeoRound> = {
  title: titles.geo,
  path: "/worldle",
  firstDay: FIRST_DAY,
  saves,
  practicePath: "/worldle/practice",
  Figures: GeoFigures,
  text: worldleText,
};
