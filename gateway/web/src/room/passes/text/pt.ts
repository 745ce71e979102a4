import type en from "./en";

export default {
  pass: "Passe",
  how: (address: string) =>
    `No outro aparelho, leia o código QR, ou abra ${address} e digite isto como código.`,
  qr: "Código QR do passe",
  timeLeft: (time: string) => `Vale uma vez. Tempo restante: ${time}`,
  ownWarning: "Quem o usar fica com o seu lugar, e este aparelho sai da sala.",
  warning: "Quem o usar fica com este lugar e seus pontos, mesmo com a sala trancada.",
  inPublic:
    "Outras pessoas podem estar vendo esta tela. Quem usar o passe primeiro fica com o lugar.",
  show: "Mostrar o passe",
  moved: "O lugar foi transferido",
  done: "Pronto",
  ranOut: "Este passe expirou",
  renew: "Novo passe",
  title: "Trazer um lugar para cá",
  where: (button: string) =>
    `Peça um passe ao anfitrião, ou toque em “${button}” no menu da sala do aparelho antigo.`,
  use: "Usar o passe",
  arrived: "Seu lugar agora está neste aparelho",
  hasSeat: "Você já tem um lugar aqui",
  atStake: {
    seat: "Este navegador guarda um só lugar por sala. Se você deixar o seu, só um passe do anfitrião o traz de volta.",
    host: "É o do anfitrião. Se você o deixar, perde os controles e as notas. É melhor abrir o passe no outro aparelho.",
  },
  keep: "Manter meu lugar",
  replace: "Deixá-lo e usar o passe",
  refused: {
    pass_wrong:
      "Esse passe está errado, ou foi substituído por outro mais recente. Confira ou peça um novo.",
    pass_used: "Esse passe já foi usado. Peça um novo.",
    pass_expired: "Esse passe expirou: ele dura 10 minutos. Peça um novo.",
  },
} satisfies typeof en;
