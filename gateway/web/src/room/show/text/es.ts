import { plural } from "../../../core/i18n/format";
import type en from "./en";

export default {
  advanceHint: "La siguiente ronda espera a que la empieces.",
  ranksHint: "Solo tú ves los puestos por debajo del quinto.",
  reactions: "Reacciones",
  reactionsHint: "Quien mira o está fuera puede enviar seis emojis.",
  emoji: ["Aplausos", "En racha", "Asombro", "Pensando", "Ánimo", "Fiesta"],
  addTime: (seconds: number) => `Añadir ${seconds} segundos`,
  timeAdded: (count: number) => plural(count, "# segundo más", "# segundos más"),
  next: "Siguiente ronda",
  tooFewRounds: (left: number, players: number, rounds: number) =>
    `Al final quedarán hasta ${left} de los ${players} jugadores. Para que quede uno hacen falta ${rounds} rondas.`,
  playRounds: (rounds: number) => `Jugar ${rounds} rondas`,
  youAreOut: "¡Estás fuera!",
  outdone: "Otros acertaron con menos intentos o antes.",
  youAreThrough: "¡Sigues en juego!",
  survived: (count: number) =>
    count
      ? plural(count, "Has superado # ronda.", "Has superado # rondas.")
      : "Quédate a animar a los demás.",
  nobodyOut: "Nadie queda fuera",
  outNames: (names: string) => `Fuera: ${names}`,
  outCount: (count: number) => plural(count, "# queda fuera", "# quedan fuera"),
  answer: "La respuesta",
  solved: (solved: number, players: number) => `Aciertos: ${solved} de ${players}`,
  playsNext: "Esta partida ya empezó. Jugarás en la siguiente.",
  letters: (count: number) => `${count} letras`,
} satisfies typeof en;
