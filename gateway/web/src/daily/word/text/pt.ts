import type en from "./en";

export default {
  title: "Palavra do dia",
  language: "Idioma da palavra",
  nextIn: "Próxima palavra em",
  playToday: "Palavra de hoje",
  puzzleOf: (date) => `Palavra de ${date}`,
  noGames: "Termine uma palavra do dia para ver o seu gráfico.",
  hard: "Modo difícil",
  hardHint: "Cada tentativa deve usar as letras já encontradas.",
  hardApplies: "Depois da primeira tentativa, a mudança espera pela próxima rodada.",
  playedElsewhere: "Você jogou este dia em outro site, que tinha a sua própria palavra.",
  review: "Como você jogou",
  loadingReview: "Analisando suas tentativas…",
  goal: "Descubra a palavra de cinco letras em seis tentativas. É a mesma para todos, e não há relógio.",
  example:
    "Aqui a palavra é PIANO. O P está no lugar. O A e o N ficam em outro. Não há D nem um segundo A.",
  letters: {
    en: "",
    fr: "Em francês, os acentos não contam, e Œ se digita OE.",
    es: "Em espanhol, Ñ é uma letra própria, e os acentos não contam.",
    de: "Em alemão, Ä, Ö e Ü são letras próprias, e ß se digita SS.",
    pt: "Os acentos não contam, e Ç se digita C.",
  },
  rules: [
    "Mais regras",
    "Uma palavra que o jogo não conhece não gasta tentativa.",
    "A palavra muda à sua meia-noite. Acerte dia após dia para criar uma sequência.",
    "Cada idioma tem a sua palavra e a sua sequência.",
    "O modo difícil fica nas configurações, e os últimos 30 dias nas estatísticas.",
  ],
} satisfies typeof en;
