import type en from "./en";

export default {
  title: "Joueurs ordinateurs",
  hint: "Après chaque essai, ils voient les mêmes indices que vous, jamais la réponse.",
  levels: { easy: "Facile", medium: "Moyen", hard: "Difficile" },
  add: (level: string) => `Ajouter un ordinateur : ${level}`,
  remove: (name: string) => `Retirer ${name}`,
  added: "Ordinateur ajouté",
  removed: "Ordinateur retiré",
} satisfies typeof en;
