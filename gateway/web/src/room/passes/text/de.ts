import type en from "./en";

export default {
  pass: "Pass",
  how: (address: string) =>
    `Scanne auf dem anderen Gerät den QR-Code, oder öffne ${address} und gib dies als Code ein.`,
  qr: "QR-Code des Passes",
  timeLeft: (time: string) => `Gilt einmal. Restzeit: ${time}`,
  ownWarning: "Wer ihn benutzt, übernimmt deinen Platz, und dieses Gerät verlässt den Raum.",
  warning: "Wer ihn benutzt, übernimmt diesen Platz samt Punkten, auch im gesperrten Raum.",
  inPublic:
    "Vielleicht sehen andere diesen Bildschirm. Wer den Pass zuerst benutzt, bekommt den Platz.",
  show: "Pass anzeigen",
  moved: "Der Platz ist umgezogen",
  done: "Fertig",
  ranOut: "Dieser Pass ist abgelaufen",
  renew: "Neuer Pass",
  title: "Platz hierher holen",
  where: (button: string) =>
    `Einen Pass bekommst du vom Host oder mit „${button}“ im Raummenü deines alten Geräts.`,
  use: "Pass benutzen",
  arrived: "Dein Platz ist jetzt auf diesem Gerät",
  hasSeat: "Du hast hier schon einen Platz",
  atStake: {
    seat: "Dieser Browser hält pro Raum einen Platz. Gibst du deinen auf, holt ihn nur ein Pass vom Host zurück.",
    host: "Es ist der Platz des Hosts. Gibst du ihn auf, verlierst du die Leitung und die Ergebnisse. Öffne den Pass lieber auf dem anderen Gerät.",
  },
  keep: "Meinen Platz behalten",
  replace: "Aufgeben und Pass benutzen",
  refused: {
    pass_wrong:
      "Dieser Pass ist falsch oder durch einen neueren ersetzt. Prüfe ihn, oder bitte um einen neuen.",
    pass_used: "Dieser Pass wurde schon benutzt. Bitte um einen neuen.",
    pass_expired: "Dieser Pass ist abgelaufen: Er gilt 10 Minuten. Bitte um einen neuen.",
  },
} satisfies typeof en;
