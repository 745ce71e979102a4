import { number, plural } from "../../../core/i18n/format";
import type en from "./en";

export default {
  setup: {
    kind: "Formato",
    homework: "Todos los retos a la vez. Cada cual entra cuando quiere, para y sigue.",
    league: "Retos nuevos cada día y una sola tabla. Los días perdidos se pueden recuperar.",
    shortLeague: (last: number, days: number) =>
      last === 1
        ? "Retos nuevos solo el día 1. El resto del tiempo es para ponerse al día."
        : `Retos nuevos los días 1 a ${last} de ${days}. El resto del tiempo es para ponerse al día.`,
    until: "Abierta hasta el",
    fromStart: (days: number) =>
      `${plural(days, "# día", "# días")}. Se cierra a la misma hora a la que la abras.`,
    playingHost: "Un anfitrión que juega solo recibe el informe y el CSV al final.",
    lead: "Yo no juego",
  },
  dayOf: (day: number, days: number) => `Día ${day} de ${days}`,
  toPlay: (count: number) => `${number(count)} por jugar`,
  upToDate: "Estás al día",
  allDone: "Los has hecho todos",
  out: "Tu partida ha terminado",
  nextOpens: (count: number, date: string) =>
    count === 1 ? `El próximo reto se abre el ${date}.` : `Los próximos retos se abren el ${date}.`,
  finalLater: "Los resultados finales estarán aquí cuando se cierre.",
  comeBack: "Puedes parar y seguir más tarde en este navegador. El inicio te trae de vuelta.",
  yours: "Tus retos",
  answersLater: "Las respuestas llegarán cuando se cierre.",
  table: "Clasificación",
  nobody: "Aún no ha entrado nadie. Comparte el enlace: se puede entrar en cualquier momento.",
  doneOf: (done: number, count: number) => `${number(done)} de ${number(count)}`,
  notStarted: "Sin empezar",
  counts: {
    done: (count: number) => plural(count, "# ha terminado", "# han terminado"),
    upToDate: (count: number) => `${number(count)} al día`,
    started: (count: number) => `${number(count)} en curso`,
    notStarted: (count: number) => `${number(count)} sin empezar`,
  },
  share: "Compartir la clasificación",
  marks: "Resultados provisionales",
  home: {
    title: "Tus salas abiertas",
    next: (date: string) => `Siguiente: ${date}`,
    done: "Hecho",
    running: "En curso",
    join: "Entra ya",
    waiting: "Aún sin abrir",
    ended: "Terminada",
    room: (code: string) => `Sala ${code}`,
    expired: (date: string) => `Caducó el ${date}`,
    gone: "Ya no disponible",
  },
} satisfies typeof en;
