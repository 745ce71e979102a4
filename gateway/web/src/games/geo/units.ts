import { number } from "../../core/i18n/format";
import { settings } from "../../core/settings";
import { useStore } from "../../core/store";
import { regionalUnit, type Unit } from "./region";

export const useUnit = (): Unit => useStore(settings).units ?? regionalUnit(navigator.language);

/** "1,635 km", or with `long` "1,635 kilometres", in the language on screen. */
export const distance = (of: Record<Unit, number>, unit: Unit, long = false) =>
  number(of[unit], {
    style: "unit",
    unit: unit === "km" ? "kilometer" : "mile",
    unitDisplay: long ? "long" : "short",
    useGrouping: true,
  });
