import type en from "./en";

export default {
  title: "Räume auf dieser Seite",
  why: "Um andere einzuladen, brauchst du das Passwort dieser Seite. Frag die Person, die sie betreibt.",
  changed:
    "Das Passwort wurde geändert. Frag die Person, die diese Seite betreibt, nach dem neuen.",
  label: "Passwort",
  wrong: "Das ist nicht das Passwort. Prüfe es und versuch es noch einmal.",
  go: "Weiter",
  remembered: "Dieser Browser merkt es sich. Zum Beitreten und Alleinspielen brauchst du keins.",
} satisfies typeof en;
