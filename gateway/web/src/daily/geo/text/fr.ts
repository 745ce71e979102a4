import { plural } from "../../../core/i18n/format";
import type en from "./en";

export default {
  loadingAnswer: "Chargement de la réponse…",
  shapeHidden: "La forme est masquée",
  lift: {
    hidden: "Montrer la forme",
    rotated: "Annuler la rotation",
  },
  playedElsewhere:
    "Vous avez joué ce jour dans l’ancienne version ou sur un autre site, avec une autre réponse.",
  nextIn: "Prochain pays dans",
  nextPractice: "Pays suivant",
  practice: {
    choose: "Que réviser",
    again: (count) => `Revoir mes erreurs (${count})`,
    againHint: "Chacune revient avec son indice jusqu’à ce que vous trouviez.",
    noMisses: "Vous avez corrigé toutes vos erreurs.",
    start: "Commencer",
    giveUp: "Abandonner",
  },
  bonus: {
    flag: "Drapeau",
    capital: "Capitale",
  },
  questions: {
    flag: "Quel est son drapeau ?",
    capital: "Quelle est sa capitale ?",
  },
  withoutSight: "Si vous ne voyez pas les drapeaux, faites décrire leurs lieux.",
  skipBonus: "Passer ce bonus",
  flagNumber: (number) => `Drapeau ${number}`,
  oneAttempt: "Vous avez un seul essai.",
  checkingPick: "Vérification de votre choix…",
  outcomes: {
    star: "Bravo ! Une étoile gagnée.",
    check: "Bravo !",
    close: "Raté.",
  },
  marks: {
    check: "bonne réponse",
    close: "votre choix",
  },
  nextBonus: (name) => `Ensuite : ${name}`,
  done: "Terminé",
  noBonus: "Pas de bonus pour ce lieu.",
  harder: {
    hide: "Masquer la forme",
    rotate: "Tourner la forme",
  },
  harderHints: {
    hide: "Distances et flèches seulement",
    rotate: "Le nord n’est plus en haut",
  },
  harderApplies: "Après un premier essai, ces deux réglages attendent la partie suivante.",
  goal: "Reconnaissez le pays ou le territoire à son contour. Vous avez six essais, et chaque erreur montre le chemin.",
  examples: [
    "Très loin. La flèche dit de chercher bien plus au sud.",
    "Ça chauffe : plus de cases sont pleines. Cap à l’ouest.",
    "Cinq cases pleines. Trouvé en trois essais !",
  ],
  rules: (step) => [
    "Autres règles",
    "Les distances vont de centre à centre : même un voisin peut être loin.",
    `${step} coûtent un pour cent. Une case pleine vaut 20 %, une demi-case 10 %.`,
    "Un nom inconnu ou répété ne coûte aucun essai.",
    "Le pays du jour change à minuit, chez vous. Trouvez-le jour après jour pour faire une série, puis gagnez des étoiles avec son drapeau et sa capitale.",
    "L’entraînement est sans fin, et les 30 derniers jours sont dans Statistiques.",
  ],
  tips: [
    "Astuces",
    "Une frontière droite évoque un désert, un bord déchiqueté une côte.",
    "Chaque contour remplit le cadre : sa taille ne dit rien.",
    "Fiez-vous plus à la distance qu’à la flèche, qui n’a que huit directions.",
    "Perdu en mer ? Tentez deux côtés et voyez où les flèches se croisent.",
  ],
  figures: {
    bestDistance: "Meilleure distance moyenne",
    stars: (count) => plural(count, "Étoile bonus", "Étoiles bonus"),
  },
} satisfies typeof en;
