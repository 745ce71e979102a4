import type en from "./en";

export default {
  title: "Palabra del día",
  language: "Idioma de la palabra",
  nextIn: "Próxima palabra en",
  playToday: "Palabra de hoy",
  puzzleOf: (date) => `Palabra del ${date}`,
  noGames: "Termina una palabra del día para ver tu gráfico.",
  hard: "Modo difícil",
  hardHint: "Cada intento debe usar las letras ya encontradas.",
  hardApplies: "Tras el primer intento, el cambio espera a la próxima ronda.",
  playedElsewhere: "Jugaste este día en otro sitio, que tenía su propia palabra.",
  review: "Cómo jugaste",
  loadingReview: "Repasando tus intentos…",
  goal: "Encuentra la palabra de cinco letras en seis intentos. Es la misma para todos, y no hay reloj.",
  example:
    "Aquí la palabra es PIANO. La P está en su sitio. La A y la N van en otro. No hay D ni una segunda A.",
  letters: {
    en: "",
    fr: "En francés, los acentos no cuentan, y Œ se escribe OE.",
    es: "La Ñ es una letra más, y las tildes no cuentan.",
    de: "En alemán, Ä, Ö y Ü son letras propias, y ß se escribe SS.",
    pt: "En portugués, los acentos no cuentan, y Ç se escribe C.",
  },
  rules: [
    "Más reglas",
    "Una palabra que el juego no conoce no gasta ningún intento.",
    "La palabra cambia a tu medianoche. Acierta día tras día para hacer una racha.",
    "Cada idioma tiene su palabra y su racha.",
    "El modo difícil está en los ajustes, y los últimos 30 días en las estadísticas.",
  ],
} satisfies typeof en;
