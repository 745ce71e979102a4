import { plural } from "../../../core/i18n/format";
import type en from "./en";

export default {
  title: "Équipes",
  names: ["Étoiles", "Gouttes", "Cœurs", "Sapins", "Lunes", "Éclairs", "Joyaux", "Nuages"],
  off: "Aucune",
  average: "moyenne",
  points: (mean: string) => `moy. ${mean}`,
  count: (count: number) => `${count} équipes`,
  rule: "Une équipe marque la moyenne des points de ses joueurs. Qui n’a pas joué compte pour 0.",
  notStarted: (count: number) =>
    plural(
      count,
      "# joueur n’a pas commencé et compte pour 0 dans la moyenne de son équipe.",
      "# joueurs n’ont pas commencé et comptent pour 0 dans la moyenne de leur équipe.",
    ),
  yours: "Votre équipe",
  empty: "Personne pour l’instant",
  shuffle: "Mélanger les équipes",
  move: (name: string) => `Changer ${name} d’équipe`,
  wins: (team: string) => `Les ${team} gagnent !`,
  youWin: "Votre équipe gagne !",
  lastIn: (name: string) => `${name} remporte le K.-O.`,
  tie: (count: number) => `${count} équipes ex æquo en tête`,
} satisfies typeof en;
