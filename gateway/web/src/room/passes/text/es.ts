import type en from "./en";

export default {
  pass: "Pase",
  how: (address: string) =>
    `En el otro dispositivo, escanea el código QR, o entra en ${address} y escribe esto como código.`,
  qr: "Código QR del pase",
  timeLeft: (time: string) => `Sirve una vez. Tiempo restante: ${time}`,
  ownWarning: "Quien lo use se queda con tu sitio, y este dispositivo sale de la sala.",
  warning: "Quien lo use se queda con este sitio y sus puntos, aunque la sala esté bloqueada.",
  inPublic:
    "Puede que otros estén viendo esta pantalla. Quien use antes el pase se queda con el sitio.",
  show: "Mostrar el pase",
  moved: "Ya está en el otro dispositivo",
  done: "Listo",
  ranOut: "Este pase ha caducado",
  renew: "Nuevo pase",
  title: "Traer un sitio aquí",
  where: (button: string) =>
    `Pide un pase al anfitrión, o pulsa «${button}» en el menú de la sala de tu dispositivo anterior.`,
  use: "Usar el pase",
  arrived: "Tu sitio ya está en este dispositivo",
  hasSeat: "Ya tienes un sitio aquí",
  atStake: {
    seat: "Este navegador guarda un solo sitio por sala. Si dejas el tuyo, solo un pase del anfitrión podrá recuperarlo.",
    host: "Es el del anfitrión. Si lo dejas, pierdes sus controles y las notas. Mejor abre el pase en el otro dispositivo.",
  },
  keep: "Conservar mi sitio",
  replace: "Dejarlo y usar el pase",
  refused: {
    pass_wrong:
      "Ese pase es incorrecto, o lo ha sustituido otro más reciente. Revísalo o pide uno nuevo.",
    pass_used: "Ese pase ya se ha usado. Pide uno nuevo.",
    pass_expired: "Ese pase ha caducado: dura 10 minutos. Pide uno nuevo.",
  },
} satisfies typeof en;
