import type en from "./en";

export default {
  slow: "A conexão está lenta. Ainda enviando…",
} satisfies typeof en;
