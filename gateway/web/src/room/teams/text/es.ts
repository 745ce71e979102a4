import { plural } from "../../../core/i18n/format";
import type en from "./en";

export default {
  title: "Equipos",
  names: ["Estrellas", "Gotas", "Corazones", "Pinos", "Lunas", "Rayos", "Gemas", "Nubes"],
  off: "Sin equipos",
  average: "media",
  points: (mean: string) => `media ${mean}`,
  count: (count: number) => `${count} equipos`,
  rule: "Cada equipo obtiene la media de los puntos de sus jugadores. Quien no jugó cuenta como 0.",
  notStarted: (count: number) =>
    plural(
      count,
      "# jugador no ha empezado y cuenta como 0 en la media de su equipo.",
      "# jugadores no han empezado y cuentan como 0 en la media de su equipo.",
    ),
  yours: "Tu equipo",
  empty: "Nadie todavía",
  shuffle: "Mezclar los equipos",
  move: (name: string) => `Cambiar a ${name} de equipo`,
  wins: (team: string) => `¡Gana el equipo ${team}!`,
  youWin: "¡Gana tu equipo!",
  lastIn: (name: string) => `${name} gana la eliminación.`,
  tie: (count: number) => `${count} equipos empatan en cabeza`,
} satisfies typeof en;
