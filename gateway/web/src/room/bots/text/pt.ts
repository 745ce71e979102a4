import type en from "./en";

export default {
  title: "Rivais do computador",
  hint: "Após cada tentativa, eles veem as mesmas pistas que você, e nunca a resposta.",
  levels: { easy: "Fácil", medium: "Médio", hard: "Difícil" },
  add: (level: string) => `Adicionar um rival do computador: ${level}`,
  remove: (name: string) => `Remover ${name}`,
  added: "Rival adicionado",
  removed: "Rival removido",
} satisfies typeof en;
