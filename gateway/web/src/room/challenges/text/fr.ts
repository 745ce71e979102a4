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
  missed:
    "Cette partie est terminée et le salon est verrouillé. Si vous l’avez manquée, demandez à l’hôte le lien pour les absents.",
  nameInTable:
    "Ce nom a déjà joué et figure au tableau. Si c’est vous, demandez à l’hôte un pass : un code qui vous rend la place. Sinon, choisissez un autre nom.",
  catchUp:
    "Vous n’étiez pas là ? Jouez les mêmes énigmes que votre classe, et vos notes iront dans le même tableau.",
  played: (name: string) => `Vous avez déjà joué, sous le nom ${name}`,
  inTable:
    "Votre score est au tableau, inutile de vous réinscrire. Pour le voir ici, demandez un pass à l’hôte.",
  stands: "Votre partie s’est arrêtée là, et votre score reste acquis.",
  back: "Défier à mon tour",
  backHow: (button: string) => `Jouez votre propre partie, puis choisissez « ${button} ».`,
  ahead: (name: string, points: string) => `Vous battez ${name} de ${points} !`,
  behind: (name: string, points: string) => `${name} vous devance de ${points}.`,
  level: (name: string) => `Vous avez autant de points que ${name}.`,
  toGo: (name: string, points: string) => `Encore ${points} pour battre ${name}.`,
  beatenBy: (count: number): string =>
    count
      ? plural(count, "# joueur a battu votre score.", "# joueurs ont battu votre score.")
      : "Personne n’a battu votre score.",
} satisfies typeof en;
