import type en from "./en";

export default {
  title: "Rivales del ordenador",
  hint: "Tras cada intento ven las mismas pistas que tú, y nunca la respuesta.",
  levels: { easy: "Fácil", medium: "Medio", hard: "Difícil" },
  add: (level: string) => `Añadir un rival del ordenador: ${level}`,
  remove: (name: string) => `Quitar a ${name}`,
  added: "Rival añadido",
  removed: "Rival quitado",
} satisfies typeof en;
