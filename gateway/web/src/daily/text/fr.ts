import { plural } from "../../core/i18n/format";
import type en from "./en";

export default {
  mode: "Mode",
  daily: "Du jour",
  practice: "Entraînement",
  stats: "Statistiques",
  loadingPuzzle: "Chargement de l’énigme…",
  left: (count) => plural(count, "Encore # essai.", "Encore # essais."),
  won: (count) => plural(count, "Trouvé en # essai", "Trouvé en # essais"),
  lost: "Pas trouvé cette fois",
  expired: "Cette partie a expiré. En voici une autre.",
  newPuzzle: (name) => `${name} vous attend.`,
  newDay: (name) => `Un nouveau jour commence : voici ${name}.`,
  play: (name) => `Jouer à ${name}`,
  playToday: "Énigme du jour",
  puzzleOf: (date) => `Énigme du ${date}`,
  unfinished: "La partie d’hier compte encore.",
  finishIt: "La finir",
  wrongClock: "Pas d’énigme pour la date de votre appareil. Vérifiez son horloge.",
  badDay: {
    impossible: "Cette date n’existe pas.",
    future: "Ce jour n’est pas encore arrivé.",
    past: "Les archives ne gardent que 30 jours.",
  },
  figures: {
    played: "Parties",
    winRate: "Gagnées",
    streak: "Série en cours",
    bestStreak: "Meilleure série",
    wins: "Victoires",
    average: "Essais par victoire",
  },
  chart: "Parties par nombre d’essais",
  noGames: "Finissez une énigme du jour pour voir votre graphique.",
  archive: "Archives",
  archiveHint: "Elles comptent dans vos statistiques, pas dans votre série.",
  notPlayed: "Pas jouée",
  transfer: "Votre sauvegarde",
  transferHint:
    "Elle n’existe que dans ce navigateur. Exportez-la ici, importez-la sur votre nouvel appareil : les deux fusionnent.",
  mayBeErased:
    "Safari l’efface après 7 jours de navigation sans visite ici, et d’autres navigateurs parfois quand la place manque. Exportez-la de temps en temps pour garder votre série.",
  export: "Exporter",
  importFile: "Importer",
  paste: "Coller une sauvegarde",
  importText: "Importer ce texte",
  imported: (contents) => `Sauvegarde lue : ${contents}.`,
  dayCount: (count) => plural(count, "# jour", "# jours"),
  practiceCount: (count) => plural(count, "# partie d’entraînement", "# parties d’entraînement"),
  importedNothing: "Cette sauvegarde ne contient ni partie du jour ni entraînement terminé.",
  damaged: (count, some) => `Entrées abîmées, ignorées : ${count} (${some}).`,
  importProblems: {
    notASave: "Ce n’est pas une sauvegarde de ce jeu, ou elle est tronquée. Rien n’a changé.",
    newer:
      "Cette sauvegarde vient d’une version plus récente. Rechargez la page et réessayez. Rien n’a changé.",
  },
} satisfies typeof en;
