import { plural } from "../../../core/i18n/format";
import type en from "./en";

export default {
  askName: "Quem receber o link verá de quem é o desafio.",
  getLink: "Gerar o link",
  forFriend: "Quem abrir este link joga a mesma partida, quando quiser.",
  withOthers:
    "Quem abrir este link joga a mesma partida, quando quiser, contra os pontos de todos que jogaram aqui.",
  forAbsent:
    "Quem faltou joga a mesma partida neste link. As notas da turma já estão lá, então todos ficam em uma só tabela e um só CSV, com pontos de Maratona.",
  open: "Ver quem jogou",
  openMarks: "Abrir a tabela",
  findIt: "Ele também aparece na página inicial. Você mantém seu lugar nesta sala.",
  missed:
    "Este jogo terminou e a sala está trancada. Se você o perdeu, peça ao anfitrião o link para quem faltou.",
  nameInTable:
    "Esse nome já jogou e está na tabela. Se é você, peça ao anfitrião um passe: um código que lhe entrega o lugar. Se não, escolha outro nome.",
  catchUp:
    "Você faltou? Jogue a mesma partida que a sua turma, e suas notas entram na mesma tabela.",
  played: (name: string) => `Você já jogou, como ${name}`,
  inTable:
    "Seus pontos estão na tabela, então não precisa entrar de novo. Para vê-los aqui, peça um passe ao anfitrião.",
  stands: "Seu jogo terminou ali, e seus pontos continuam valendo.",
  back: "Desafiar de volta",
  backHow: (button: string) => `Jogue uma partida sua e depois toque em “${button}”.`,
  ahead: (name: string, points: string) => `Você superou ${name} por ${points}!`,
  behind: (name: string, points: string) => `${name} fica à sua frente por ${points}.`,
  level: (name: string) => `Você tem os mesmos pontos que ${name}.`,
  toGo: (name: string, points: string) => `Mais ${points} para superar ${name}.`,
  beatenBy: (count: number): string =>
    count
      ? plural(count, "# pessoa superou seus pontos.", "# pessoas superaram seus pontos.")
      : "Ninguém superou seus pontos.",
} satisfies typeof en;
