import { plural } from "../../core/i18n/format";
import type en from "./en";

export default {
  mode: "Modo",
  daily: "Diario",
  practice: "Práctica",
  stats: "Estadísticas",
  loadingPuzzle: "Cargando el reto…",
  left: (count) => plural(count, "Queda # intento.", "Quedan # intentos."),
  won: (count) => plural(count, "Acertado en # intento", "Acertado en # intentos"),
  lost: "Esta vez no pudo ser",
  expired: "Esa ronda ha caducado. Aquí tienes otra.",
  newPuzzle: (name) => `Ya está aquí ${name}.`,
  newDay: (name) => `Empieza un nuevo día: este es ${name}.`,
  play: (name) => `Jugar a ${name}`,
  playToday: "Reto de hoy",
  puzzleOf: (date) => `Reto del ${date}`,
  unfinished: "La ronda de ayer aún cuenta.",
  finishIt: "Terminarla",
  wrongClock: "No hay reto para la fecha de tu dispositivo. Revisa su reloj.",
  badDay: {
    impossible: "Esa fecha no existe.",
    future: "Ese día aún no ha llegado.",
    past: "El archivo solo guarda 30 días.",
  },
  figures: {
    played: "Partidas",
    winRate: "Ganadas",
    streak: "Racha actual",
    bestStreak: "Mejor racha",
    wins: "Victorias",
    average: "Intentos por victoria",
  },
  chart: "Partidas por número de intentos",
  noGames: "Termina un reto diario para ver tu gráfico.",
  archive: "Archivo",
  archiveHint: "Cuentan en tus estadísticas, pero no en tu racha.",
  notPlayed: "Sin jugar",
  transfer: "Tus datos",
  transferHint:
    "Solo están en este navegador. Expórtalos aquí e impórtalos en tu nuevo dispositivo: se combinan.",
  mayBeErased:
    "Safari los borra tras 7 días de uso sin entrar aquí, y otros navegadores pueden hacerlo si falta espacio. Expórtalos de vez en cuando para no perder tu racha.",
  export: "Exportar",
  importFile: "Importar",
  paste: "Pegar los datos",
  importText: "Importar este texto",
  imported: (contents) => `Datos leídos: ${contents}.`,
  dayCount: (count) => plural(count, "# día", "# días"),
  practiceCount: (count) => plural(count, "# ronda de práctica", "# rondas de práctica"),
  importedNothing: "Esos datos no tienen retos diarios ni rondas de práctica terminadas.",
  damaged: (count, some) => `Entradas dañadas, omitidas: ${count} (${some}).`,
  importProblems: {
    notASave: "No son datos de este juego, o están incompletos. No se ha cambiado nada.",
    newer:
      "Esos datos son de una versión más nueva. Recarga la página y reinténtalo. No se ha cambiado nada.",
  },
} satisfies typeof en;
