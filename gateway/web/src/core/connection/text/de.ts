import type en from "./en";

export default {
  slow: "Die Verbindung ist langsam. Wird noch gesendet…",
} satisfies typeof en;
