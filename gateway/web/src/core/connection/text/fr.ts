import type en from "./en";

export default {
  slow: "La connexion est lente. Envoi en cours…",
} satisfies typeof en;
