import type en from "./en";

export default {
  intro: (site) =>
    `${site} não tem contas, cookies, anúncios nem rastreadores, e suas páginas não carregam nada de outros sites.`,
  server: "No servidor deste site",
  rooms:
    "Uma sala guarda os nomes digitados nela, os palpites e as pontuações com seus tempos, e a lista e as dicas do anfitrião. Ela mantém inteiras as últimas 10 partidas, e os nomes e pontuações das últimas 100, também de quem já saiu. Uma partida a sós com relógio também é uma sala, mesmo contra bots.",
  readers:
    "Quem está numa sala vê os nomes e resultados dela, assim como quem administra este site. Qualquer pessoa com o código pode entrar, a menos que a sala esteja trancada. Um desafio copia nomes e resultados para uma sala nova.",
  dailies:
    "Os palpites dos jogos diários e do treino são enviados para conferência e não ficam guardados no servidor.",
  howLong: "Por quanto tempo",
  live: (idle) => `Uma sala é apagada ${idle} depois do último uso.`,
  open: (longest, week, whenIdle) =>
    `Uma sala jogada ao longo de dias, como uma lição de casa ou um desafio, fica aberta por até ${longest}. Ela é apagada ${week} depois da data de encerramento, ou ${whenIdle} depois do último uso, se isso for mais tarde.`,
  copies:
    "Uma sala apagada pode continuar por mais tempo nas cópias de segurança, e no diário do banco de dados até que ele seja reescrito.",
  browser: "No seu navegador",
  saves:
    "O último nome que você usou, as chaves das suas salas, suas configurações, seus jogos diários e de treino, e as listas que você digitou ou salvou. Ficam até você apagar os dados deste site no navegador.",
  passphrase: "Se você cria salas, a senha deste site também fica ali.",
  address: "Seu endereço IP e os registros",
  limits:
    "O servidor mantém seu endereço IP na memória para contar conexões e pedidos. Ele nunca é guardado com uma sala ou um nome.",
  logs: "Os registros do jogo têm códigos de sala, números de jogador, tipos de ação e seus horários, mas não nomes nem palpites. Só citam um endereço IP para avisar de um proxy que o servidor não conhece.",
  operator:
    "Quem administra este site decide por quanto tempo os registros e as cópias são mantidos, e o servidor web pode registrar endereços IP. Pergunte a essa pessoa, ou peça a ela que apague uma sala.",
} satisfies typeof en;
