import type en from "./en";

export default {
  title: "Mot du jour",
  language: "Langue du mot",
  nextIn: "Prochain mot dans",
  playToday: "Mot du jour",
  puzzleOf: (date) => `Mot du ${date}`,
  noGames: "Finissez un mot du jour pour voir votre graphique.",
  hard: "Mode difficile",
  hardHint: "Chaque essai doit reprendre les lettres déjà trouvées.",
  hardApplies: "Après le premier essai, un changement attend la partie suivante.",
  playedElsewhere: "Vous avez joué ce jour-là sur un autre site, qui avait son propre mot.",
  review: "Votre partie",
  loadingReview: "Examen de vos essais…",
  goal: "Trouvez le mot de cinq lettres en six essais. Il est le même pour tous, et il n’y a pas de chrono.",
  example:
    "Ici, le mot est PIANO. Le P est à sa place. Le A et le N vont ailleurs. Il n’y a ni D ni second A.",
  letters: {
    en: "",
    fr: "Les accents ne comptent pas, et Œ se tape OE.",
    es: "En espagnol, Ñ est une lettre à part, et les accents ne comptent pas.",
    de: "En allemand, Ä, Ö et Ü sont des lettres à part, et ß se tape SS.",
    pt: "En portugais, les accents ne comptent pas, et Ç se tape C.",
  },
  rules: [
    "Autres règles",
    "Un mot que le jeu ne connaît pas ne coûte aucun essai.",
    "Le mot change à minuit, chez vous. Trouvez-le jour après jour pour bâtir une série.",
    "Chaque langue a son mot et sa série.",
    "Le mode difficile est dans les réglages, et les 30 derniers jours dans les statistiques.",
  ],
} satisfies typeof en;
