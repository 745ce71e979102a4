import type en from "./en";

export default {
  title: "Équipes",
  names: ["Étoiles", "Gouttes", "Cœurs", "Sapins", "Lunes", "Éclairs", "Joyaux", "Nuages"],
  off: "Aucune",
  average: "moyenne",
  points: (mean: string) => `moy. ${mean}`,
  count: (count: number) => `${count} équipes`,
  rule: "Une équipe marque la moyenne des points de ses joueurs.",
  yours: "Votre équipe",
  empty: "Personne pour l’instant",
  shuffle: "Mélanger les équipes",
  move: (name: string) => `Changer ${name} d’équipe`,
  wins: (team: string) => `Les ${team} gagnent !`,
  youWin: "Votre équipe gagne !",
  tie: (count: number) => `${count} équipes ex æquo en tête`,
} satisfies typeof en;
