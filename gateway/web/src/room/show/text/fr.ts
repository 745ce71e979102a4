import { plural } from "../../../core/i18n/format";
import type en from "./en";

export default {
  advanceHint: "La manche suivante attend que vous la lanciez.",
  ranksHint: "Vous êtes la seule personne à voir les places après la cinquième.",
  reactions: "Réactions",
  reactionsHint: "Qui regarde ou est hors jeu peut envoyer six émojis.",
  emoji: ["Bravo", "En feu", "Surprise", "Réflexion", "Courage", "Fête"],
  addTime: (seconds: number) => `Ajouter ${seconds} secondes`,
  timeAdded: (count: number) => plural(count, "# seconde de plus", "# secondes de plus"),
  next: "Manche suivante",
  tooFewRounds: (left: number, players: number, rounds: number) =>
    `À la fin, il restera jusqu’à ${left} joueurs sur ${players}. Il faut ${rounds} manches pour n’en garder qu’un.`,
  playRounds: (rounds: number) => `Jouer ${rounds} manches`,
  youAreOut: "Hors jeu !",
  outdone: "D’autres ont trouvé en moins d’essais, ou plus vite.",
  youAreThrough: "Vous continuez !",
  survived: (count: number) =>
    count
      ? plural(count, "Vous avez passé # manche.", "Vous avez passé # manches.")
      : "Restez pour encourager les autres.",
  nobodyOut: "Personne ne sort",
  outNames: (names: string) => `Hors jeu : ${names}`,
  outCount: (count: number) => plural(count, "# personne sort", "# personnes sortent"),
  answer: "La réponse",
  solved: (solved: number, players: number) => `Trouvé par ${solved} sur ${players}`,
  playsNext: "Cette partie a commencé. Vous jouerez la prochaine.",
  letters: (count: number) => `${count} lettres`,
} satisfies typeof en;
