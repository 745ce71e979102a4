import type en from "./en";

export default {
  prompt: {
    word: "Saisissez ou collez jusqu’à 50 mots de cinq lettres",
    geo: "Saisissez ou collez jusqu’à 50 lieux",
  },
  hint: "Lignes ou virgules, au choix. Ce navigateur retient votre liste.",
  file: "Ouvrir un fichier texte, CSV ou Excel",
  sheet: "Feuille",
  faults: {
    tooLarge: "c’est trop long pour une liste. Copiez seulement la colonne voulue et collez-la.",
    notText:
      "ce n’est ni du texte ni un classeur .xlsx. Enregistrez-le dans un de ces formats, ou collez la liste.",
    notUtf8:
      "ce fichier n’est pas en UTF-8, ses accents sont donc illisibles tels quels. Excel sous Windows crée de tels fichiers.",
    notWorkbook:
      "ce classeur est abîmé ou protégé par un mot de passe. Copiez sa colonne et collez-la.",
    empty: "ce fichier est vide.",
    offline:
      "le lecteur de classeurs n’a pas pu être chargé. Vérifiez la connexion et rechargez la page.",
  },
  asWindows: "Le lire comme un fichier Windows",
  reading: "Lecture de la liste…",
  tooLong: "C’est trop long pour une liste. Gardez seulement les lignes et la colonne voulues.",
  column: "Que jouer",
  columnWith: (number: number, cells: string) => `Colonne ${number} : ${cells}`,
  allCells: "Toutes les cellules",
  toCheck: (count: number) => `À vérifier : ${count}`,
  unused: (cells: string) => `Non joué (autres colonnes ou notes) : ${cells}`,
  played: (count: number) => `À jouer, dans cet ordre : ${count}`,
  beyond: (count: number) => `Écartés, après les 50 premiers : ${count}`,
  change: "Modifier ou écarter des éléments",
  play: (text: string) => `Jouer ${text}`,
  mend: (text: string, line: number) => `Ligne ${line} : ${text}`,
  playedAs: "Joué comme",
  perhaps: "Peut-être",
  off: "Écarté.",
  unknown: { word: "Ce n’est pas un mot de cinq lettres, de A à Z.", geo: "Ce lieu est inconnu." },
  problems: {
    header: "Ressemble à un titre. Cochez pour le jouer.",
    second_column: "Dans une autre colonne.",
    ambiguous: "Peut désigner plusieurs lieux.",
    repeated: "Déjà dans la liste.",
    too_many: "Après les 50 premiers.",
  },
  doubts: {
    heading: "C’est peut-être un titre ou un total.",
    code: "Lu comme un code de pays.",
    part: "Fait peut-être partie du nom précédent.",
    shared: "Un autre lieu porte aussi ce nom.",
  },
  unusual: "Hors dictionnaire, vérifiez l’orthographe.",
  rest: (text: string) => `Sa ligne dit aussi « ${text} ».`,
  use: "Utiliser cette liste",
  useRest: "Garder ce qui est jouable",
} satisfies typeof en;
