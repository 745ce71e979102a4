import { catalogue } from "../../../core/i18n/catalogue";
import en from "./en";

export const projectorText = catalogue(en, {
  fr: () => import("./fr"),
  es: () => import("./es"),
  de: () => import("./de"),
  pt: () => import("./pt"),
});
