import { plural } from "../../../core/i18n/format";
import type en from "./en";

export default {
  nobodyHere: "En attente des joueurs",
  addTime: "Ajouter du temps",
  seconds: (count) => `${count} s`,
  solvedOf: (solved, players) => `Trouvé par ${solved} sur ${players}`,
  tries: (count) => plural(count, "# essai", "# essais"),
  triesTaken: "Essais nécessaires",
  wrongGuesses: "Mauvaises réponses",
  wentOut: (count) => `Éliminations de la manche : ${count}`,
  climbed: (count) => plural(count, "gagne # place", "gagne # places"),
  noLeader: "Personne n’a encore marqué.",
  nextRound: "Manche suivante",
  space: "Espace",
  hostGoesOn: "L’hôte lance la manche suivante.",
  more: (count) => plural(count, "et # autre", "et # autres"),
  justSolved: "Viennent de trouver",
  podium: "Podium",
  andTheWinner: "Et la victoire revient à…",
  awards: {
    title: "Hors podium",
    fastest: {
      name: "Réponse éclair",
      reason: (count) =>
        plural(count, "Une réponse trouvée en # essai", "Une réponse trouvée en # essais"),
    },
    comeback: {
      name: "Plus belle remontée",
      reason: (count) =>
        plural(count, "Une réussite juste après un échec", "# réussites de suite après un échec"),
    },
    persistent: {
      name: "Jusqu’au bout",
      reason: (count) => `${count} essais sans jamais passer`,
    },
  },
} satisfies typeof en;
