import type en from "./en";

export default {
  intro: (site) =>
    `${site} n’a ni comptes, ni cookies, ni publicité, ni traceurs, et ses pages ne chargent rien depuis d’autres sites.`,
  server: "Sur le serveur de ce site",
  rooms:
    "Un salon contient les noms qu’on y saisit, les essais et les scores avec leurs temps, ainsi que la liste et les indices de l’hôte. Il garde en entier ses 10 dernières parties, et les noms et scores des 100 dernières, même ceux des personnes parties. Une partie chronométrée en solo est aussi un salon, même contre des bots.",
  readers:
    "Les membres d’un salon en voient les noms et les résultats, tout comme la personne qui gère ce site. Quiconque a le code peut entrer, sauf si le salon est verrouillé. Un défi copie des noms et des résultats dans un nouveau salon.",
  dailies:
    "Les essais des jeux du jour et de l’entraînement sont envoyés pour être vérifiés, et ne sont pas conservés sur le serveur.",
  howLong: "Pendant combien de temps",
  live: (idle) => `Un salon est supprimé ${idle} après sa dernière utilisation.`,
  open: (longest, week, whenIdle) =>
    `Un salon joué sur plusieurs jours, comme un devoir ou un défi, reste ouvert jusqu’à ${longest}. Il est supprimé ${week} après sa date de clôture, ou ${whenIdle} après sa dernière utilisation si c’est plus tard.`,
  copies:
    "Un salon supprimé peut subsister plus longtemps dans les sauvegardes, et dans le journal de la base de données jusqu’à sa prochaine réécriture.",
  browser: "Dans votre navigateur",
  saves:
    "Le dernier nom saisi, les clés de vos salons, vos réglages, vos parties du jour et d’entraînement, et les listes que vous avez saisies ou enregistrées. Tout cela reste jusqu’à ce que vous effaciez les données de ce site dans votre navigateur.",
  passphrase: "Si vous créez des salons, le mot de passe de ce site y est aussi conservé.",
  address: "Votre adresse IP et les journaux",
  limits:
    "Le serveur garde votre adresse IP en mémoire pour compter les connexions et les requêtes. Elle n’est jamais enregistrée avec un salon ou un nom.",
  logs: "Les journaux du jeu contiennent des codes de salon, des numéros de joueur, des types d’action et leur heure, mais ni noms ni essais. Ils ne citent une adresse IP que pour signaler un proxy inconnu du serveur.",
  operator:
    "La personne qui gère ce site décide de la durée de conservation des journaux et des sauvegardes, et son serveur web peut enregistrer des adresses IP. Adressez-vous à elle pour en savoir plus ou faire supprimer un salon.",
} satisfies typeof en;
