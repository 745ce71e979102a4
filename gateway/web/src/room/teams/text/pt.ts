import { plural } from "../../../core/i18n/format";
import type en from "./en";

export default {
  title: "Equipes",
  names: ["Estrelas", "Gotas", "Corações", "Pinheiros", "Luas", "Raios", "Joias", "Nuvens"],
  off: "Sem equipes",
  average: "média",
  points: (mean: string) => `média ${mean}`,
  count: (count: number) => `${count} equipes`,
  rule: "Cada equipe fica com a média dos pontos dos seus jogadores. Quem não jogou conta como 0.",
  notStarted: (count: number) =>
    plural(
      count,
      "# jogador não começou e conta como 0 na média da sua equipe.",
      "# jogadores não começaram e contam como 0 na média da sua equipe.",
    ),
  yours: "Sua equipe",
  empty: "Ninguém ainda",
  shuffle: "Misturar as equipes",
  move: (name: string) => `Mudar ${name} de equipe`,
  wins: (team: string) => `A equipe ${team} venceu!`,
  youWin: "Sua equipe venceu!",
  lastIn: (name: string) => `${name} vence o mata-mata.`,
  tie: (count: number) => `${count} equipes empatam em primeiro`,
} satisfies typeof en;
