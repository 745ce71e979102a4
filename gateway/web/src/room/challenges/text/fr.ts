import { plural } from "../../../core/i18n/format";
import type en from "./en";

export default {
  askName: "Votre ami verra qui le défie.",
  getLink: "Obtenir le lien",
  forFriend: "Qui ouvre ce lien joue les mêmes énigmes, à tout moment.",
  withOthers:
    "Qui ouvre ce lien joue les mêmes énigmes, à tout moment, contre les scores de tous ceux qui ont joué ici.",
  forAbsent:
    "Les absents jouent les mêmes énigmes avec ce lien. Les notes de la classe y sont déjà : tout le monde figure dans un seul tableau et un seul CSV, avec les points du Marathon.",
  open: "Voir qui a joué",
  openMarks: "Ouvrir le tableau",
  findIt: "Vous le retrouverez sur la page d’accueil. Vous gardez votre place dans ce salon.",
  ahead: (name: string, points: string) => `Vous battez ${name} de ${points} !`,
  behind: (name: string, points: string) => `${name} vous devance de ${points}.`,
  level: (name: string) => `Vous avez autant de points que ${name}.`,
  toGo: (name: string, points: string) => `Encore ${points} pour battre ${name}.`,
  beatenBy: (count: number): string =>
    count
      ? plural(count, "# joueur a battu votre score.", "# joueurs ont battu votre score.")
      : "Personne n’a battu votre score.",
} satisfies typeof en;
