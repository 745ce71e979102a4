import type en from "./en";

export default {
  pass: "Pass",
  how: (address: string) =>
    `Sur l’autre appareil, scannez le code QR, ou allez sur ${address} et saisissez ceci comme code du salon.`,
  qr: "Code QR du pass",
  timeLeft: (time: string) => `Valable une fois. Temps restant : ${time}`,
  ownWarning: "Qui l’utilise prend votre place, et cet appareil quitte le salon.",
  warning: "Qui l’utilise reprend cette place et son score, même si le salon est verrouillé.",
  inPublic: "D’autres voient peut-être cet écran. Le premier à utiliser le pass prend la place.",
  show: "Afficher le pass",
  moved: "La place a été transférée",
  done: "Terminé",
  ranOut: "Ce pass a expiré",
  renew: "Nouveau pass",
  title: "Reprendre une place ici",
  where: (button: string) =>
    `Demandez un pass à l’hôte, ou choisissez « ${button} » dans le menu du salon sur l’ancien appareil.`,
  use: "Utiliser le pass",
  arrived: "Votre place est maintenant sur cet appareil",
  hasSeat: "Vous avez déjà une place ici",
  atStake: {
    seat: "Ce navigateur ne garde qu’une place par salon. Si vous cédez la vôtre, seul un pass de l’hôte pourra la ramener.",
    host: "C’est celle de l’hôte. Si vous la cédez, vous perdez ses commandes et les notes. Ouvrez plutôt le pass sur l’autre appareil.",
  },
  keep: "Garder ma place",
  replace: "La céder et utiliser le pass",
  refused: {
    pass_wrong:
      "Ce pass est incorrect, ou un plus récent l’a remplacé. Vérifiez-le ou demandez-en un autre.",
    pass_used: "Ce pass a déjà servi. Demandez-en un autre.",
    pass_expired: "Ce pass a expiré : il dure 10 minutes. Demandez-en un autre.",
  },
} satisfies typeof en;
