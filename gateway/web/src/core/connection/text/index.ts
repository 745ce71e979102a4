import { catalogue } from "../../i18n/catalogue";
import en from "./en";

export const linkText = catalogue(en, {
  fr: () => import("./fr"),
  es: () => import("./es"),
  de: () => import("./de"),
  pt: () => import("./pt"),
});
