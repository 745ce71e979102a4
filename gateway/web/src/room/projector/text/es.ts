import { plural } from "../../../core/i18n/format";
import type en from "./en";

export default {
  nobodyHere: "Esperando a los jugadores",
  addTime: "Añadir tiempo",
  seconds: (count) => `${count} s`,
  solvedOf: (solved, players) => `Aciertos: ${solved} de ${players}`,
  tries: (count) => plural(count, "# intento", "# intentos"),
  triesTaken: "Intentos necesarios",
  wrongGuesses: "Respuestas erróneas",
  wentOut: (count) => `Fuera en esta ronda: ${count}`,
  climbed: (count) => plural(count, "sube # puesto", "sube # puestos"),
  noLeader: "Nadie ha puntuado todavía.",
  nextRound: "Siguiente ronda",
  space: "Espacio",
  hostGoesOn: "El anfitrión inicia la siguiente ronda.",
  more: (count) => `y ${count} más`,
  justSolved: "Acaban de acertar",
  podium: "Podio",
  andTheWinner: "Y gana…",
  awards: {
    title: "Más allá del podio",
    fastest: {
      name: "Acierto más rápido",
      reason: (count) => plural(count, "Un acierto en # intento", "Un acierto en # intentos"),
    },
    comeback: {
      name: "Mejor remontada",
      reason: (count) =>
        plural(count, "Un acierto justo después de un fallo", "# aciertos seguidos tras un fallo"),
    },
    persistent: {
      name: "Nunca se rindió",
      reason: (count) => `${count} intentos sin saltar nada`,
    },
  },
} satisfies typeof en;
