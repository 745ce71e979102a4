// The home page, help and credits.
import type en from "./en";

export default {
  slogan: "Seis tentativas. Um vencedor.",
  pitch: "Jogos de adivinhar para amigos e turmas. Sem conta.",
  art: { guess: "lagoa", colours: "-ygy-", answer: "jogar" },
  wordPitch: "As mesmas palavras para todos. Quem acerta primeiro?",
  geoPitch: "Descubra o país pela silhueta, com distâncias e setas.",
  hostRoom: "Criar uma sala",
  hostGeo: "Criar uma sala de geografia",
  solo: "Jogar solo",
  soloOptions: "Opções do modo solo",
  raceBots: "Contra 3 robôs",
  daily: "País do dia",
  practice: "Treino",
  code: "Código ou link",
  join: "Entrar",
  backTo: (code: string) => `Voltar à sala ${code}`,
  backToSolo: "Voltar ao seu jogo solo",
  yourName: "Seu nome",
  host: "Anfitrião",
  player: "Jogador",
  playToo: "Eu também jogo",
  playTooHint: "Desligue para conduzir o jogo de uma turma.",
  create: "Criar sala",
  goHome: "Início",
  notFound: "Página não encontrada",
  notFoundAdvice: "Confira o endereço ou digite o código de uma sala.",
  open: {
    kinds: { homework: "Tarefa", league: "Liga", challenge: "Duelo", catchUp: "Reposição" },
    until: (date: string) => `Aberta até ${date}`,
    live: "Ao vivo",
    closes: "Aberta até",
  },
  modes: {
    marathon: {
      name: "Maratona",
      rule: "Menos tentativas, mais pontos: 6 na primeira, 1 na sexta.",
      ties: "Empate: mais acertos, menos tentativas, último acerto mais cedo.",
    },
    race: {
      name: "Corrida",
      rule: "Um ponto por acerto. A rapidez decide o resto.",
      ties: "Empate: último acerto mais cedo, menos tentativas.",
    },
    survival: {
      name: "Sobrevivência",
      rule: "Um ponto por acerto. Um erro e você está fora.",
      ties: "Empate: menos tentativas, último acerto mais cedo.",
    },
    blitz: {
      name: "Blitz",
      rule: "Rodadas curtas, todos juntos. Até 6 pontos, e 3, 2, 1 a mais para os mais rápidos.",
      ties: "Empate: mais rodadas ganhas, menos tempo, menos tentativas.",
    },
    knockout: {
      name: "Mata-mata",
      rule: "Todos juntos. A cada rodada sai o último quarto, até restar um.",
      ties: "Quem sai mais tarde fica à frente. Em uma rodada: acertar, menos palpites, acertar antes.",
    },
  },
  help: {
    title: "Como jogar",
    words:
      "Descubra a palavra oculta em seis tentativas. Após cada uma, as peças mudam de cor e de forma. Uma palavra que o jogo não conhece não conta.",
    exampleGuess: "sabor",
    example:
      "Aqui a palavra é SONHO. Uma folha verde está no lugar, um disco amarelo fica em outro, uma peça cinza sobra. Uma letra repetida só acende duas vezes se a palavra tiver duas.",
    letters:
      "Há palavras em português, inglês, espanhol, francês e alemão. Acentos e cedilha não contam, mas Ñ é uma letra em espanhol, assim como Ä, Ö e Ü em alemão. ß se escreve SS e Œ, OE.",
    hard: "No modo difícil, cada tentativa deve manter as letras verdes no lugar e usar as amarelas.",
    places:
      "Em geografia você descobre um país pela silhueta, pela bandeira ou pela capital, em seis tentativas. Cada uma mostra a distância e a direção da resposta.",
    daily:
      "Um país por dia, o mesmo para todos, e um novo à meia-noite. Você vê o contorno e tem seis tentativas. Cada erro mostra a distância, a direção e a proximidade.",
    roomsTitle: "Jogar juntos",
    rooms:
      "O anfitrião compartilha um link ou código, escolhe um modo e começa. Todos têm os mesmos desafios na mesma ordem. Você pode chegar depois, ou recarregar sem perder nada. Pular conta como erro.",
    secrets:
      "Os rivais só veem suas cores até o fim. As respostas ficam no servidor enquanto você procura.",
    level: "Se nada separa dois jogadores, eles dividem a posição.",
  },
  credits: {
    title: "Créditos",
    about:
      "Six Tries é software livre sob a licença MIT, sem vínculo com Wordle, The New York Times, Worldle ou outros jogos parecidos.",
    words: "Palavras e significados",
    wordsByModel:
      "Um modelo de linguagem escolheu as respostas e escreveu muitos dos significados. Nenhum falante nativo os revisou.",
    places: "Mapas, nomes e bandeiras",
    pages: "Fontes e código",
    licences: "Licenças das fontes e do código",
  },
} satisfies typeof en;
