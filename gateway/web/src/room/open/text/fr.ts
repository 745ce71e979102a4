import { number, plural } from "../../../core/i18n/format";
import type en from "./en";

export default {
  setup: {
    kind: "Formule",
    homework: "Toutes les énigmes d’un coup. Chacun vient quand il veut, s’arrête et reprend.",
    league:
      "De nouvelles énigmes chaque jour, un seul classement. On peut rattraper un jour manqué.",
    shortLeague: (last: number, days: number) =>
      last === 1
        ? "De nouvelles énigmes le jour 1 seulement. Le reste du temps sert à rattraper."
        : `De nouvelles énigmes les jours 1 à ${last} sur ${days}. Le reste du temps sert à rattraper.`,
    until: "Ouvert jusqu’au",
    fromStart: (days: number) =>
      `${plural(days, "# jour", "# jours")}. La clôture se fait à la même heure que le lancement.`,
    playingHost: "Un hôte qui joue n’a le bilan et le CSV qu’à la fin.",
    lead: "Je ne joue pas",
  },
  dayOf: (day: number, days: number) => `Jour ${day} sur ${days}`,
  toPlay: (count: number) => `${number(count)} à jouer`,
  upToDate: "Vous êtes à jour",
  allDone: "Vous avez tout fait",
  out: "Votre partie est finie",
  nextOpens: (count: number, date: string) =>
    count === 1
      ? `La prochaine énigme arrive ${date}.`
      : `Les prochaines énigmes arrivent ${date}.`,
  finalLater: "Les résultats finaux seront ici à la clôture.",
  comeBack: "Vous pouvez reprendre plus tard dans ce navigateur. L’accueil vous ramène ici.",
  yours: "Vos énigmes",
  answersLater: "Les réponses viendront à la clôture.",
  table: "Classement",
  nobody: "Personne pour l’instant. Partagez le lien : on peut venir à tout moment.",
  doneOf: (done: number, count: number) => `${number(done)} sur ${number(count)}`,
  notStarted: "Pas commencé",
  counts: {
    done: (count: number) => plural(count, "# a fini", "# ont fini"),
    upToDate: (count: number) => `${number(count)} à jour`,
    started: (count: number) => `${number(count)} en cours`,
    notStarted: (count: number) => plural(count, "# n’a pas commencé", "# n’ont pas commencé"),
  },
  share: "Partager le classement",
  marks: "Résultats provisoires",
  home: {
    title: "Vos salons ouverts",
    next: (date: string) => `Suite : ${date}`,
    done: "Fini",
    running: "En cours",
    join: "Rejoindre",
    waiting: "Pas encore ouvert",
    ended: "Terminé",
    room: (code: string) => `Salon ${code}`,
    expired: (date: string) => `Expiré le ${date}`,
    gone: "Plus disponible",
  },
} satisfies typeof en;
