export default {
  pass: "Pass",
  how: (address: string) =>
    `On the other device, scan the QR code, or go to ${address} and type this as the room’s code.`,
  qr: "QR code of the pass",
  timeLeft: (time: string) => `Works once. Time left: ${time}`,
  ownWarning: "Whoever uses it takes over your seat, and this device leaves the room.",
  warning: "Whoever uses it takes over this seat and its score, also in a locked room.",
  inPublic: "Others may be looking at this screen. Whoever uses a pass first gets the seat.",
  show: "Show the pass",
  moved: "The seat has moved",
  done: "Done",
  ranOut: "This pass has expired",
  renew: "New pass",
  title: "Move a seat here",
  where: (button: string) =>
    `Get a pass from the host, or with “${button}” in your old device’s room menu.`,
  use: "Use the pass",
  arrived: "Your seat is on this device now",
  hasSeat: "You already have a seat here",
  atStake: {
    seat: "This browser holds one seat in a room. If you give yours up, only a pass from the host can bring it back.",
    host: "It is the host’s seat. If you give it up, you lose the host’s controls and marks. Open the pass on the other device instead.",
  },
  keep: "Keep my seat",
  replace: "Give it up and use the pass",
  refused: {
    pass_wrong:
      "That pass is wrong, or a newer one has replaced it. Check it, or ask for a new one.",
    pass_used: "That pass has been used. Ask for a new one.",
    pass_expired: "That pass has expired: it lasts 10 minutes. Ask for a new one.",
  },
};
