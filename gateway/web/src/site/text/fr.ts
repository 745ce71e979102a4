// The home page, help and credits.
import type en from "./en";

export default {
  slogan: "Six essais. Un vainqueur.",
  pitch: "Des devinettes entre amis ou en classe. Sans compte.",
  art: { guess: "route", colours: "ygg-y", answer: "jouer" },
  wordPitch: "Les mêmes mots pour tous. Qui trouvera en premier ?",
  geoPitch: "Trouvez le pays à sa silhouette, guidé par des distances et des flèches.",
  hostRoom: "Créer un salon",
  hostGeo: "Créer un salon de géographie",
  solo: "Jouer en solo",
  soloOptions: "Options du solo",
  raceBots: "Défier 3 robots",
  daily: "Pays du jour",
  practice: "Entraînement",
  code: "Code ou lien du salon",
  join: "Rejoindre",
  backTo: (code: string) => `Retour au salon ${code}`,
  backToSolo: "Reprendre votre partie solo",
  yourName: "Votre nom",
  host: "Hôte",
  player: "Joueur",
  playToo: "Je joue aussi",
  playTooHint: "Désactivez pour animer la partie d’une classe.",
  create: "Créer le salon",
  goHome: "Accueil",
  notFound: "Page introuvable",
  notFoundAdvice: "Vérifiez l’adresse ou saisissez un code de salon.",
  open: {
    kinds: { homework: "Devoir", league: "Ligue", challenge: "Défi", catchUp: "Rattrapage" },
    until: (date: string) => `Ouvert jusqu’au ${date}`,
    live: "En direct",
    closes: "Clôture",
  },
  modes: {
    marathon: {
      name: "Marathon",
      rule: "Moins d’essais, plus de points : 6 au premier essai, 1 au sixième.",
      ties: "Égalité : plus de réussites, moins d’essais, dernière réussite plus tôt.",
    },
    race: {
      name: "Course",
      rule: "Un point par réussite. La vitesse fait le reste.",
      ties: "Égalité : dernière réussite plus tôt, moins d’essais.",
    },
    survival: {
      name: "Survie",
      rule: "Un point par réussite. Un échec et c’est fini.",
      ties: "Égalité : moins d’essais, dernière réussite plus tôt.",
    },
    blitz: {
      name: "Blitz",
      rule: "Des manches courtes, tous ensemble. Jusqu’à 6 points, et 3, 2, 1 de plus aux plus rapides.",
      ties: "Égalité : plus de manches gagnées, moins de temps, moins d’essais.",
    },
    knockout: {
      name: "K.-O.",
      rule: "Tous ensemble. Après chaque manche, le dernier quart sort, jusqu’au dernier en lice.",
      ties: "Sortir plus tard classe mieux. Dans une manche : avoir trouvé, en moins d’essais, plus tôt.",
    },
  },
  help: {
    title: "Comment jouer",
    words:
      "Trouvez le mot caché en six essais. Après chaque essai, les cases changent de couleur et de forme. Un mot inconnu du jeu ne coûte rien.",
    exampleGuess: "salut",
    example:
      "Ici, le mot est SUCRE. Une feuille verte est à sa place, un disque jaune va ailleurs, une petite case grise est de trop. Une lettre tapée deux fois ne s’allume deux fois que si le mot en a deux.",
    letters:
      "Les mots peuvent être français, anglais, espagnols, allemands ou portugais. Les accents ne comptent pas, mais Ñ est une lettre en espagnol, comme Ä, Ö et Ü en allemand. Œ s’écrit OE et ß s’écrit SS.",
    hard: "En mode difficile, chaque essai doit garder les lettres vertes à leur place et utiliser les jaunes.",
    places:
      "En géographie, vous trouvez un pays à sa silhouette, son drapeau ou sa capitale, en six essais. Chacun donne la distance et la direction de la réponse.",
    daily:
      "Un pays par jour, le même pour tous, et un nouveau à minuit. Vous voyez sa silhouette et avez six essais. Chaque erreur indique la distance, la direction et la proximité.",
    roomsTitle: "Jouer ensemble",
    rooms:
      "L’hôte partage un lien ou un code, choisit un mode et lance la partie. Tous ont les mêmes énigmes dans le même ordre. Vous pouvez arriver en retard, ou recharger sans rien perdre. Passer compte comme un échec.",
    secrets:
      "Vos rivaux ne voient que vos couleurs jusqu’à la fin. Les réponses restent sur le serveur tant que vous cherchez.",
    level: "Si rien ne départage deux joueurs, ils ont le même rang.",
  },
  credits: {
    title: "Crédits",
    about:
      "Six Tries est un logiciel libre sous licence MIT, sans lien avec Wordle, The New York Times, Worldle ni aucun jeu semblable.",
    words: "Mots et définitions",
    wordsByModel:
      "Un modèle de langage a choisi les réponses et écrit une partie des définitions. Aucun locuteur natif ne les a relues.",
    places: "Cartes, noms et drapeaux",
    pages: "Polices et code",
    licences: "Licences des polices et du code",
  },
} satisfies typeof en;
