import type en from "./en";

export default {
  prompt: {
    word: "Digite ou cole até 50 palavras de cinco letras",
    geo: "Digite ou cole até 50 lugares",
  },
  hint: "Use linhas ou vírgulas. Este navegador guarda sua lista.",
  file: "Abrir um arquivo de texto, CSV ou Excel",
  sheet: "Planilha",
  faults: {
    tooLarge: "é longo demais para uma lista. Copie só a coluna que quiser e cole.",
    notText: "não é texto nem uma pasta .xlsx. Salve em um desses formatos ou cole a lista.",
    notUtf8:
      "não está em UTF-8, então os acentos não podem ser lidos como estão. O Excel no Windows salva arquivos assim.",
    notWorkbook: "esta pasta de trabalho está danificada ou tem senha. Copie a coluna e cole.",
    empty: "este arquivo está vazio.",
    offline:
      "não foi possível carregar o leitor de planilhas. Confira a conexão e recarregue a página.",
  },
  asWindows: "Ler como arquivo do Windows",
  reading: "Lendo a lista…",
  tooLong: "É longo demais para uma lista. Deixe só as linhas e a coluna que quiser.",
  column: "O que jogar",
  columnWith: (number: number, cells: string) => `Coluna ${number}: ${cells}`,
  allCells: "Todas as células",
  toCheck: (count: number) => `Para conferir: ${count}`,
  unused: (cells: string) => `Não será jogado (outras colunas ou notas): ${cells}`,
  played: (count: number) => `Serão jogados, nesta ordem: ${count}`,
  beyond: (count: number) => `De fora, após os primeiros 50: ${count}`,
  change: "Mudar ou tirar itens",
  play: (text: string) => `Jogar ${text}`,
  mend: (text: string, line: number) => `Linha ${line}: ${text}`,
  playedAs: "Jogado como",
  perhaps: "Talvez",
  off: "Fica de fora.",
  unknown: {
    word: "Não é uma palavra de cinco letras, de A a Z.",
    geo: "Não é um lugar conhecido.",
  },
  problems: {
    header: "Parece um título. Marque para jogar.",
    second_column: "Está em outra coluna.",
    ambiguous: "Pode ser vários lugares.",
    repeated: "Já está na lista.",
    too_many: "Passa dos primeiros 50.",
  },
  doubts: {
    heading: "Pode ser um título ou um total.",
    code: "Lido como código de país.",
    part: "Pode ser parte do nome anterior.",
    shared: "Outro lugar também tem este nome.",
  },
  unusual: "Fora do dicionário, confira a grafia.",
  rest: (text: string) => `A linha também diz “${text}”.`,
  use: "Usar esta lista",
  useRest: "Usar os jogáveis",
} satisfies typeof en;
