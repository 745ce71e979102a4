import { plural } from "../../../core/i18n/format";
import type en from "./en";

export default {
  nobodyHere: "Esperando os jogadores",
  addTime: "Adicionar tempo",
  seconds: (count) => `${count} s`,
  solvedOf: (solved, players) => `Acertos: ${solved} de ${players}`,
  tries: (count) => plural(count, "# tentativa", "# tentativas"),
  triesTaken: "Tentativas necessárias",
  wrongGuesses: "Palpites errados",
  wentOut: (count) => `Fora nesta rodada: ${count}`,
  climbed: (count) => plural(count, "subiu # posição", "subiu # posições"),
  noLeader: "Ninguém pontuou ainda.",
  nextRound: "Próxima rodada",
  space: "Espaço",
  hostGoesOn: "O anfitrião inicia a próxima rodada.",
  more: (count) => `e mais ${count}`,
  justSolved: "Acabaram de acertar",
  podium: "Pódio",
  andTheWinner: "E quem vence é…",
  awards: {
    title: "Além do pódio",
    fastest: {
      name: "Acerto mais rápido",
      reason: (count) => plural(count, "Um acerto em # tentativa", "Um acerto em # tentativas"),
    },
    comeback: {
      name: "Melhor virada",
      reason: (count) =>
        plural(count, "Um acerto logo depois de um erro", "# acertos seguidos depois de um erro"),
    },
    persistent: {
      name: "Nunca desistiu",
      reason: (count) => `${count} palpites sem pular nada`,
    },
  },
} satisfies typeof en;
