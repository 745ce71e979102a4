import { plural } from "../../../core/i18n/format";
import type en from "./en";

export default {
  advanceHint: "A próxima rodada espera você começar.",
  ranksHint: "Só você vê as posições abaixo da quinta.",
  reactions: "Reações",
  reactionsHint: "Quem assiste ou está fora pode enviar seis emojis.",
  emoji: ["Aplausos", "Arrasou", "Uau", "Pensando", "Força", "Festa"],
  addTime: (seconds: number) => `Mais ${seconds} segundos`,
  timeAdded: (count: number) => plural(count, "# segundo a mais", "# segundos a mais"),
  next: "Próxima rodada",
  tooFewRounds: (left: number, players: number, rounds: number) =>
    `No fim, restarão até ${left} dos ${players} jogadores. São necessárias ${rounds} rodadas para sobrar um.`,
  playRounds: (rounds: number) => `Jogar ${rounds} rodadas`,
  youAreOut: "Você está fora!",
  outdone: "Outros acertaram com menos palpites ou mais rápido.",
  youAreThrough: "Você continua!",
  survived: (count: number) =>
    count
      ? plural(count, "Você passou por # rodada.", "Você passou por # rodadas.")
      : "Fique para torcer pelos outros.",
  nobodyOut: "Ninguém sai",
  outNames: (names: string) => `Fora: ${names}`,
  outCount: (count: number) => plural(count, "# sai", "# saem"),
  answer: "A resposta",
  solved: (solved: number, players: number) => `Acertos: ${solved} de ${players}`,
  playsNext: "Este jogo já começou. Você joga no próximo.",
  letters: (count: number) => `${count} letras`,
} satisfies typeof en;
