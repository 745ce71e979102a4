import { plural } from "../../../core/i18n/format";
import type en from "./en";

export default {
  askName: "Quien reciba el enlace verá de quién es el desafío.",
  getLink: "Obtener el enlace",
  forFriend: "Quien abra este enlace juega la misma partida, cuando quiera.",
  withOthers:
    "Quien abra este enlace juega la misma partida, cuando quiera, contra los puntos de todos los que jugaron aquí.",
  forAbsent:
    "Quienes faltaron juegan la misma partida con este enlace. Las notas de la clase ya están allí, así que todos quedan en una sola tabla y un solo CSV, con puntos de Maratón.",
  open: "Ver quién ha jugado",
  openMarks: "Abrir la tabla",
  findIt: "También aparece en la página de inicio. Conservas tu sitio en esta sala.",
  missed:
    "Esta partida ha terminado y la sala está bloqueada. Si te la perdiste, pide al anfitrión el enlace para quienes faltaron.",
  nameInTable:
    "Ese nombre ya ha jugado y está en la tabla. Si eres tú, pide al anfitrión un pase: un código que te entrega el sitio. Si no, elige otro nombre.",
  catchUp: "¿Faltaste? Juega la misma partida que tu clase y tus notas irán a la misma tabla.",
  played: (name: string) => `Ya has jugado, como ${name}`,
  inTable:
    "Tus puntos están en la tabla, así que no hace falta entrar otra vez. Para verlos aquí, pide un pase al anfitrión.",
  stands: "Tu partida terminó ahí y tus puntos se mantienen.",
  back: "Devolver el desafío",
  backHow: (button: string) => `Juega tu propia partida y luego pulsa «${button}».`,
  ahead: (name: string, points: string) => `¡Superas a ${name} por ${points}!`,
  behind: (name: string, points: string) => `${name} te supera por ${points}.`,
  level: (name: string) => `Tienes los mismos puntos que ${name}.`,
  toGo: (name: string, points: string) => `Necesitas ${points} más para superar a ${name}.`,
  beatenBy: (count: number): string =>
    count
      ? plural(count, "# persona ha superado tus puntos.", "# personas han superado tus puntos.")
      : "Nadie ha superado tus puntos.",
} satisfies typeof en;
