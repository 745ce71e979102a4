import { number, plural } from "../../../core/i18n/format";
import type en from "./en";

export default {
  setup: {
    kind: "Formato",
    homework: "Todos os desafios de uma vez. Cada um entra quando quer, para e continua.",
    league: "Desafios novos todo dia e uma só tabela. Dá para recuperar os dias perdidos.",
    shortLeague: (last: number, days: number) =>
      last === 1
        ? "Desafios novos só no dia 1. O resto do tempo é para recuperar."
        : `Desafios novos nos dias 1 a ${last} de ${days}. O resto do tempo é para recuperar.`,
    until: "Aberta até",
    fromStart: (days: number) =>
      `${plural(days, "# dia", "# dias")}. Encerra no mesmo horário em que você abrir.`,
    playingHost: "Um anfitrião que joga só recebe o relatório e o CSV no final.",
    lead: "Não vou jogar",
  },
  dayOf: (day: number, days: number) => `Dia ${day} de ${days}`,
  toPlay: (count: number) => `${number(count)} para jogar`,
  upToDate: "Você está em dia",
  allDone: "Você fez todos",
  out: "Seu jogo terminou",
  nextOpens: (count: number, date: string) =>
    count === 1 ? `O próximo desafio abre ${date}.` : `Os próximos desafios abrem ${date}.`,
  finalLater: "O resultado final estará aqui no encerramento.",
  comeBack: "Você pode parar e continuar depois neste navegador. O início traz você de volta.",
  yours: "Seus desafios",
  answersLater: "As respostas vêm no encerramento.",
  table: "Classificação",
  nobody: "Ninguém entrou ainda. Compartilhe o link: dá para entrar a qualquer hora.",
  doneOf: (done: number, count: number) => `${number(done)} de ${number(count)}`,
  notStarted: "Não começou",
  counts: {
    done: (count: number) => plural(count, "# terminou", "# terminaram"),
    upToDate: (count: number) => `${number(count)} em dia`,
    started: (count: number) => `${number(count)} em andamento`,
    notStarted: (count: number) => `${number(count)} sem começar`,
  },
  share: "Enviar a classificação",
  marks: "Resultados parciais",
  home: {
    title: "Suas salas abertas",
    next: (date: string) => `Próximo: ${date}`,
    done: "Feito",
    running: "Em andamento",
    join: "Entre agora",
    waiting: "Ainda não abriu",
    ended: "Encerrada",
    room: (code: string) => `Sala ${code}`,
    expired: (date: string) => `Expirou em ${date}`,
    gone: "Indisponível",
  },
} satisfies typeof en;
