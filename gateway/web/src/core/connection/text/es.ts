import type en from "./en";

export default {
  slow: "La conexión va lenta. Se sigue enviando…",
} satisfies typeof en;
