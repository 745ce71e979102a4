import type en from "./en";

export default {
  loadingAnswer: "Carregando a resposta…",
  shapeHidden: "A forma está oculta",
  lift: {
    hidden: "Mostrar a forma",
    rotated: "Desfazer o giro",
  },
  playedElsewhere: "Você jogou este dia na versão antiga ou em outro site, com outra resposta.",
  nextIn: "Próximo país em",
  nextPractice: "Próximo país",
  practice: {
    choose: "O que treinar",
    again: (count) => `Rever meus erros (${count})`,
    againHint: "Cada um volta com sua pista até você acertar.",
    noMisses: "Você corrigiu todos os seus erros.",
    start: "Começar",
    giveUp: "Desistir",
  },
  bonus: {
    flag: "Bandeira",
    capital: "Capital",
  },
  questions: {
    flag: "Qual é a bandeira?",
    capital: "Qual é a capital?",
  },
  withoutSight: "Se você não vê as bandeiras, peça a descrição dos seus lugares.",
  skipBonus: "Pular esta rodada",
  flagNumber: (number) => `Bandeira ${number}`,
  oneAttempt: "Você tem uma tentativa.",
  checkingPick: "Conferindo sua escolha…",
  outcomes: {
    star: "Certo! Você ganha uma estrela.",
    check: "Certo!",
    close: "Não era essa.",
  },
  marks: {
    check: "resposta certa",
    close: "sua escolha",
  },
  nextBonus: (name) => `A seguir: ${name}`,
  done: "Pronto",
  noBonus: "Este lugar não tem rodada bônus.",
  harder: {
    hide: "Ocultar a forma",
    rotate: "Girar a forma",
  },
  harderHints: {
    hide: "Só distâncias e setas",
    rotate: "O norte não fica para cima",
  },
  harderApplies: "Após a primeira tentativa, os dois só valem na próxima rodada.",
  goal: "Reconheça o país ou território pelo contorno. São seis tentativas, e cada erro aponta o caminho.",
  examples: [
    "Muito longe. A seta manda procurar bem mais ao sul.",
    "Esquentou: mais quadrados cheios. Agora, para oeste.",
    "Cinco quadrados cheios. Na terceira!",
  ],
  rules: (step) => [
    "Mais regras",
    "As distâncias vão de centro a centro: até um vizinho pode ficar longe.",
    `Cada ${step} tiram um por cento. Um quadrado cheio vale 20%; meio, 10%.`,
    "Nomes desconhecidos ou repetidos não gastam tentativas.",
    "O país do dia muda à sua meia-noite. Acerte dia após dia para fazer uma sequência e ganhe estrelas com a bandeira e a capital.",
    "O treino não acaba, e os últimos 30 dias estão em Estatísticas.",
  ],
  tips: [
    "Dicas",
    "Fronteira reta sugere deserto; borda recortada, litoral.",
    "Todo contorno enche o quadro: o tamanho não diz nada.",
    "Confie mais na distância que na seta, que só tem oito direções.",
    "À deriva no mar? Tente de dois lados e veja onde as setas se cruzam.",
  ],
  figures: {
    bestDistance: "Melhor distância média",
    stars: (count) => (count === 1 ? "Estrela" : "Estrelas"),
  },
} satisfies typeof en;
