import { plural } from "../../../core/i18n/format";
import type en from "./en";

export default {
  loadingAnswer: "Cargando la respuesta…",
  shapeHidden: "La forma está oculta",
  lift: {
    hidden: "Mostrar la forma",
    rotated: "Anular el giro",
  },
  playedElsewhere: "Jugaste este día en la versión anterior o en otro sitio, con otra respuesta.",
  nextIn: "Próximo país en",
  nextPractice: "Siguiente país",
  practice: {
    choose: "Qué practicar",
    again: (count) => `Repasar mis fallos (${count})`,
    againHint: "Cada uno vuelve con su pista hasta que lo aciertes.",
    noMisses: "Has acertado todos tus fallos.",
    start: "Empezar",
    giveUp: "Rendirse",
  },
  bonus: {
    flag: "Bandera",
    capital: "Capital",
  },
  questions: {
    flag: "¿Cuál es su bandera?",
    capital: "¿Cuál es su capital?",
  },
  withoutSight: "Si no puedes ver las banderas, pide que se describan sus lugares.",
  skipBonus: "Saltar esta ronda",
  flagNumber: (number) => `Bandera ${number}`,
  oneAttempt: "Tienes un solo intento.",
  checkingPick: "Comprobando tu elección…",
  outcomes: {
    star: "¡Bien! Ganas una estrella.",
    check: "¡Bien!",
    close: "No era esa.",
  },
  marks: {
    check: "respuesta correcta",
    close: "tu elección",
  },
  nextBonus: (name) => `Siguiente: ${name}`,
  done: "Listo",
  noBonus: "Este lugar no tiene ronda extra.",
  harder: {
    hide: "Ocultar la forma",
    rotate: "Girar la forma",
  },
  harderHints: {
    hide: "Solo distancias y flechas",
    rotate: "El norte ya no está arriba",
  },
  harderApplies: "Tras el primer intento, estos dos esperan a la próxima ronda.",
  goal: "Reconoce el país o territorio por su contorno. Tienes seis intentos, y cada fallo señala el camino.",
  examples: [
    "Muy lejos. La flecha manda buscar mucho más al sur.",
    "Caliente: hay más casillas llenas. Ahora, al oeste.",
    "Cinco casillas llenas. ¡A la tercera!",
  ],
  rules: (step) => [
    "Más reglas",
    "Las distancias van de centro a centro: hasta un vecino puede quedar lejos.",
    `Cada ${step} restan un uno por ciento. Una casilla llena es un 20 %; media, un 10 %.`,
    "Los nombres desconocidos o repetidos no gastan intentos.",
    "El país del día cambia a tu medianoche. Aciértalo día tras día para hacer racha y gana estrellas con su bandera y su capital.",
    "La práctica no se acaba, y los últimos 30 días están en Estadísticas.",
  ],
  tips: [
    "Consejos",
    "Una frontera recta sugiere desierto; un borde recortado, costa.",
    "Todo contorno llena el marco: el tamaño no dice nada.",
    "Fíate más de la distancia que de la flecha, que solo tiene ocho rumbos.",
    "¿Sin rumbo en el mar? Prueba desde dos lados y mira dónde se cruzan las flechas.",
  ],
  figures: {
    bestDistance: "Mejor distancia media",
    stars: (count) => plural(count, "Estrella", "Estrellas"),
  },
} satisfies typeof en;
