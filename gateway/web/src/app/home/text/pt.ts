import type en from "./en";

export default {
  title: "Tarefas, ligas e equipes",
  overDays:
    "Se o anfitrião escolher “Em vários dias”, o jogo fica aberto por até 30 dias. Uma tarefa tem todos os desafios de uma vez. Uma liga os traz dia a dia, e você pode recuperar os dias perdidos.",
  ownPace:
    "Jogue quando quiser: a velocidade não conta. Você pode parar e continuar depois no mesmo navegador, e o início leva às suas salas abertas.",
  teams:
    "O anfitrião pode dividir os jogadores em 2 a 8 equipes. Cada um joga no próprio tabuleiro, e a equipe fica com a média dos pontos dos seus jogadores, então uma equipe pequena também pode vencer.",
  wordLink: "Este link sempre leva à palavra do dia. Você pode salvá-lo ou compartilhá-lo:",
} satisfies typeof en;
