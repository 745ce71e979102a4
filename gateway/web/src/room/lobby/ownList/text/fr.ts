import { plural } from "../../../../core/i18n/format";
import type en from "./en";

export default {
  prompt: {
    word: "Saisissez ou collez jusqu’à 50 mots",
    geo: "Saisissez ou collez jusqu’à 50 lieux",
  },
  howTo: {
    word: "Lignes ou virgules, au choix, et de 3 à 12 lettres par mot. Pour un indice, écrivez « girafe : elle a un long cou ».",
    geo: "Lignes ou virgules, au choix. Pour un indice, écrivez « Pérou : le pays des Incas ».",
  },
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
    exported: "ce fichier contient des listes exportées. Importez-le dans Listes enregistrées.",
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
  played: (count: string) => `À jouer, dans cet ordre : ${count}`,
  outOf: (count: number, all: number) => `${count} sur ${all}`,
  unchecked: (words: string) =>
    `Aucun dictionnaire pour ces longueurs, vérifiez donc l’orthographe. Toute suite de lettres sera acceptée pour : ${words}`,
  beyond: (count: number) => `Écartés, après les 50 premiers : ${count}`,
  change: "Modifier ou écarter des éléments",
  play: (text: string) => `Jouer ${text}`,
  leaveOut: (text: string) => `Écarter ${text}`,
  mend: (text: string, line: number) => `Ligne ${line} : ${text}`,
  playedAs: "Joué comme",
  perhaps: "Peut-être",
  off: "Écarté.",
  unknown: { word: "Ce n’est pas un mot de 3 à 12 lettres.", geo: "Ce lieu est inconnu." },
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
    items: "Son indice contient peut-être d’autres éléments à jouer.",
    phrase: "Joué seul, mais va peut-être avec les mots voisins.",
  },
  unusual: "Hors dictionnaire, vérifiez l’orthographe.",
  rest: (text: string) => `Sa ligne dit aussi « ${text} ».`,
  use: "Utiliser cette liste",
  useRest: "Garder ce qui est jouable",
  hintsTooLong:
    "Ensemble, les indices sont trop longs pour être envoyés. Raccourcissez-en quelques-uns.",
  reasons: {
    short: "Trop court : il faut au moins 3 lettres.",
    long: "Trop long : 12 lettres au plus.",
    article: "On ne joue qu’un mot, sans le petit mot qui le précède.",
    phrase: "On ne joue que des mots isolés. Choisissez-en un, ou séparez-les par des virgules.",
  },
  noLetter: (letter: string, language: string) =>
    `« ${letter} » n’est pas une lettre en ${language}.`,
  noSign: (sign: string) => `On ne joue que des lettres, donc pas « ${sign} ».`,
  sameAs: (text: string) => `Se joue comme « ${text} ».`,
  dropArticles: "Tous les jouer sans article",
  hints: {
    label: "Indices",
    none: "Pas d’indices",
    typed: "Après les deux-points ou le tiret de chaque ligne",
    add: "Ajouter des indices",
    placeholder: "Indice (facultatif)",
    of: (text: string) => `Indice pour ${text}`,
    tooLong: (count: number, most: number) =>
      `L’indice a ${count} caractères. Ramenez-le à ${most}.`,
    givesAway: "L’indice donne la réponse.",
  },
  language: {
    label: "Langue de cette liste",
    seems: (language: string) => `Cette liste semble être en ${language}.`,
    switchTo: (language: string) => `La jouer en ${language}`,
  },
  saved: {
    title: "Listes enregistrées",
    none: "Aucune pour ce jeu. Saisissez une liste, puis choisissez « Garder pour plus tard ».",
    earlier: "Ma liste précédente",
    saveAs: "Garder pour plus tard",
    name: "Nom de la liste",
    save: "Enregistrer",
    replace: "Remplacer",
    taken: "Une liste enregistrée porte déjà ce nom.",
    entries: (count: number) => plural(count, "# entrée", "# entrées"),
    unplayable: (count: number) =>
      `Les entrées qui ne sont pas encore jouables sont gardées aussi : ${count}`,
    savedAs: (name: string) => `Enregistrée sous « ${name} ».`,
    unsaved: "Ce navigateur n’a pas pu garder la liste. Exportez-la avant de fermer cet onglet.",
    tooMany: (most: number) => `Un navigateur garde jusqu’à ${most} listes. Supprimez-en d’abord.`,
    undo: "Rétablir le texte précédent",
    rename: (name: string) => `Renommer ${name}`,
    exportOne: (name: string) => `Exporter ${name}`,
    deleteOne: (name: string) => `Supprimer ${name}`,
    delete: "Supprimer la liste",
    deleteWarning: (name: string) => `« ${name} » sera supprimée de ce navigateur.`,
    forGame: (game: string, count: number) => `Autres listes, visibles pour ${game} : ${count}`,
    import: "Importer",
    exportAll: "Tout exporter",
    onlyHere:
      "Les listes restent dans ce navigateur, qui peut les effacer. Exportez-les pour en garder une copie ou les partager.",
    added: (count: number) => `Listes ajoutées : ${count}.`,
    alreadyHere: (count: number) => `Déjà présentes : ${count}.`,
    leftOut: (count: number, names: string) => `Abîmées et écartées : ${count} (${names}).`,
    faults: {
      notLists:
        "ce n’est pas un fichier de listes exportées. Pour un fichier texte, CSV ou Excel, revenez en arrière et ouvrez-le.",
      damaged: "ce fichier est abîmé ou incomplet. Exportez les listes à nouveau.",
      newer: "ce fichier vient d’une version du jeu plus récente que celle de ce serveur.",
      notUtf8:
        "ce fichier n’est plus en UTF-8, ses accents seraient perdus. Enregistrez-le en UTF-8.",
    },
  },
} satisfies typeof en;
