import type en from "./en";

export default {
  title: "Devoirs, ligues et équipes",
  overDays:
    "Si l’hôte choisit « Sur plusieurs jours », la partie reste ouverte jusqu’à 30 jours. Un devoir donne toutes ses énigmes d’un coup. Une ligue les apporte jour après jour, et vous pouvez rattraper les jours manqués.",
  ownPace:
    "Jouez quand vous voulez : la vitesse ne compte pas. Vous pouvez reprendre plus tard dans le même navigateur, et l’accueil vous ramène à vos salons ouverts.",
  teams:
    "L’hôte peut répartir les joueurs en 2 à 8 équipes. Chacun joue sur sa propre grille, et une équipe marque la moyenne des points de ses joueurs : une petite équipe peut donc gagner aussi.",
  wordLink: "Ce lien mène toujours au mot du jour. Gardez-le en favori ou partagez-le :",
} satisfies typeof en;
