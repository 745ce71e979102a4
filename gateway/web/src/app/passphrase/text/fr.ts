import type en from "./en";

export default {
  title: "Créer un salon sur ce site",
  why: "Pour inviter d’autres personnes, il faut le mot de passe de ce site. Demandez-le à la personne qui le gère.",
  changed: "Le mot de passe a changé. Demandez le nouveau à la personne qui gère ce site.",
  label: "Mot de passe",
  wrong: "Ce n’est pas le bon mot de passe. Vérifiez-le et réessayez.",
  go: "Continuer",
  remembered:
    "Ce navigateur s’en souviendra. Il n’en faut pas pour rejoindre un salon ni pour jouer en solo.",
} satisfies typeof en;
