import { plural } from "../../core/i18n/format";
import type en from "./en";

export default {
  mode: "Modo",
  daily: "Diário",
  practice: "Treino",
  stats: "Estatísticas",
  loadingPuzzle: "Carregando o desafio…",
  left: (count) => plural(count, "Resta # tentativa.", "Restam # tentativas."),
  won: (count) => plural(count, "Acertou em # tentativa", "Acertou em # tentativas"),
  lost: "Não foi desta vez",
  expired: "Essa rodada expirou. Aqui está outra.",
  newPuzzle: (name) => `${name} chegou.`,
  newDay: (name) => `Começou um novo dia: este é o ${name}.`,
  play: (name) => `Jogar ${name}`,
  playToday: "Desafio de hoje",
  puzzleOf: (date) => `Desafio de ${date}`,
  unfinished: "A rodada de ontem ainda vale.",
  finishIt: "Terminar",
  wrongClock: "Não há desafio para a data do seu aparelho. Confira o relógio.",
  badDay: {
    impossible: "Essa data não existe.",
    future: "Esse dia ainda não chegou.",
    past: "O arquivo só guarda 30 dias.",
  },
  figures: {
    played: "Jogos",
    winRate: "Vitórias",
    streak: "Sequência atual",
    bestStreak: "Melhor sequência",
    wins: "Vitórias",
    average: "Tentativas por vitória",
  },
  chart: "Jogos por número de tentativas",
  noGames: "Termine um desafio diário para ver seu gráfico.",
  archive: "Arquivo",
  archiveHint: "Contam nas estatísticas, mas não na sua sequência.",
  notPlayed: "Não jogado",
  transfer: "Seus dados",
  transferHint:
    "Ficam só neste navegador. Exporte aqui e importe no novo aparelho: os dois se juntam.",
  mayBeErased:
    "O Safari os apaga após 7 dias de uso sem uma visita aqui, e outros navegadores podem apagar se faltar espaço. Exporte de vez em quando para não perder sua sequência.",
  export: "Exportar",
  importFile: "Importar",
  paste: "Colar os dados",
  importText: "Importar este texto",
  imported: (contents) => `Dados lidos: ${contents}.`,
  dayCount: (count) => plural(count, "# dia", "# dias"),
  practiceCount: (count) => plural(count, "# rodada de treino", "# rodadas de treino"),
  importedNothing: "Esses dados não têm desafios diários nem treinos concluídos.",
  damaged: (count, some) => `Itens danificados, ignorados: ${count} (${some}).`,
  importProblems: {
    notASave: "Não são dados deste jogo, ou estão incompletos. Nada mudou.",
    newer:
      "Esses dados são de uma versão mais nova. Recarregue a página e tente de novo. Nada mudou.",
  },
} satisfies typeof en;
