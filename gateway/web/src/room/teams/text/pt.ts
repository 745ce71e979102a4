import type en from "./en";

export default {
  title: "Equipes",
  names: ["Estrelas", "Gotas", "Corações", "Pinheiros", "Luas", "Raios", "Joias", "Nuvens"],
  off: "Sem equipes",
  average: "média",
  points: (mean: string) => `média ${mean}`,
  count: (count: number) => `${count} equipes`,
  rule: "Cada equipe fica com a média dos pontos dos seus jogadores.",
  yours: "Sua equipe",
  empty: "Ninguém ainda",
  shuffle: "Misturar as equipes",
  move: (name: string) => `Mudar ${name} de equipe`,
  wins: (team: string) => `A equipe ${team} venceu!`,
  youWin: "Sua equipe venceu!",
  tie: (count: number) => `${count} equipes empatam em primeiro`,
} satisfies typeof en;
